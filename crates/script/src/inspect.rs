//! Reads a script's syntax for what would make runs differ: variables that outlive a handler, and `^`.

use full_moon::{
    LuaVersion,
    ast::{self, BinOp, CompoundOp, Expression, Parameter, Var},
    node::Node,
    tokenizer::TokenReference,
    visitors::Visitor,
};
use playproof_level::Problem;

/// A function assigns to a local of a function around it. That is harmless unless the closure outlives loading.
#[derive(Debug)]
pub(crate) struct OuterAssignment {
    pub name: String,
    pub declared_on: u32,
    pub line: u32,
}

impl OuterAssignment {
    pub fn refusal(&self, file: &str) -> Problem {
        let message =
            format!("`{}` would keep its value between handlers, where replays and proofs cannot see it", self.name);
        Problem::error(file, message)
            .at_line(self.line)
            .with_help("declare a field on the kind, and keep the value there")
    }
}

#[derive(Debug, Default)]
pub(crate) struct Findings {
    pub outer_assignments: Vec<OuterAssignment>,
    pub lints: Vec<Problem>,
}

pub(crate) fn findings(file: &str, source: &str) -> Result<Findings, Problem> {
    let tree = full_moon::parse_fallible(source, LuaVersion::luau()).into_result().map_err(|errors| {
        let (message, offset) =
            errors.first().map(|error| (error.error_message(), error.range().0.bytes())).unwrap_or_default();
        Problem::error(file, format!("this syntax is not supported: {message}")).at_offset(source, offset)
    })?;
    let mut walk =
        Walk { file, locals: Vec::new(), scopes: Vec::new(), depth: 0, findings: Findings::default(), refusal: None };
    walk.visit_ast(&tree);
    walk.refusal.map_or(Ok(walk.findings), Err)
}

struct Local {
    name: String,
    line: u32,
    depth: usize,
}

struct Walk<'a> {
    file: &'a str,
    /// Those in sight, innermost last, and for each open scope how many there were before it.
    locals: Vec<Local>,
    scopes: Vec<usize>,
    /// How many functions are open.
    depth: usize,
    findings: Findings,
    refusal: Option<Problem>,
}

fn line_of(node: &impl Node) -> u32 {
    node.start_position().map_or(1, |position| position.line() as u32)
}

impl Walk<'_> {
    fn open<'t>(&mut self, names: impl IntoIterator<Item = &'t TokenReference>) {
        self.scopes.push(self.locals.len());
        self.declare(names);
    }

    fn close(&mut self) {
        self.locals.truncate(self.scopes.pop().unwrap_or(0));
    }

    fn declare<'t>(&mut self, names: impl IntoIterator<Item = &'t TokenReference>) {
        let depth = self.depth;
        self.locals.extend(names.into_iter().map(|name| Local {
            name: name.token().to_string(),
            line: line_of(name),
            depth,
        }));
    }

    fn assign(&mut self, target: &TokenReference) {
        let name = target.token().to_string();
        let local = self.locals.iter().rfind(|local| local.name == name);
        let (declared_on, declared_depth) = local.map_or((0, 0), |local| (local.line, local.depth));
        let assignment = OuterAssignment { name, declared_on, line: line_of(target) };
        if declared_depth == 0 && self.depth > 0 {
            self.refusal.get_or_insert_with(|| assignment.refusal(self.file));
        } else if declared_depth < self.depth {
            self.findings.outer_assignments.push(assignment);
        }
    }

    /// Luau works out these three itself. The others go to the system's `pow`, whose last bit varies.
    fn check_exponent(&mut self, mut exponent: &Expression) {
        while let Expression::Parentheses { expression, .. } = exponent {
            exponent = expression;
        }
        let written =
            if let Expression::Number(number) = exponent { number.token().to_string().parse().ok() } else { None };
        if !written.is_some_and(|number: f64| [2.0, 3.0, 0.5].contains(&number)) {
            let lint = Problem::error(
                self.file,
                "`^` can give different results on different machines, except with 2, 3 or 0.5",
            );
            self.findings.lints.push(lint.at_line(line_of(exponent)).with_help("use math.pow"));
        }
    }
}

impl Visitor for Walk<'_> {
    fn visit_block(&mut self, _: &ast::Block) {
        self.open([]);
    }

    fn visit_block_end(&mut self, _: &ast::Block) {
        self.close();
    }

    fn visit_function_body(&mut self, body: &ast::FunctionBody) {
        self.depth += 1;
        self.open(
            body.parameters()
                .iter()
                .filter_map(|parameter| if let Parameter::Name(name) = parameter { Some(name) } else { None }),
        );
    }

    fn visit_function_body_end(&mut self, _: &ast::FunctionBody) {
        self.depth -= 1;
        self.close();
    }

    fn visit_numeric_for(&mut self, each: &ast::NumericFor) {
        self.open([each.index_variable()]);
    }

    fn visit_numeric_for_end(&mut self, _: &ast::NumericFor) {
        self.close();
    }

    fn visit_generic_for(&mut self, each: &ast::GenericFor) {
        self.open(each.names());
    }

    fn visit_generic_for_end(&mut self, _: &ast::GenericFor) {
        self.close();
    }

    fn visit_local_assignment_end(&mut self, assignment: &ast::LocalAssignment) {
        self.declare(assignment.names());
    }

    fn visit_local_function(&mut self, function: &ast::LocalFunction) {
        self.declare([function.name()]);
    }

    fn visit_function_declaration(&mut self, function: &ast::FunctionDeclaration) {
        let name = function.name();
        if name.names().len() == 1 && name.method_name().is_none() {
            name.names().iter().for_each(|name| self.assign(name));
        }
    }

    fn visit_assignment(&mut self, assignment: &ast::Assignment) {
        for target in assignment.variables() {
            if let Var::Name(name) = target {
                self.assign(name);
            }
        }
    }

    fn visit_compound_assignment(&mut self, assignment: &ast::CompoundAssignment) {
        if let Var::Name(name) = assignment.lhs() {
            self.assign(name);
        }
        if matches!(assignment.compound_operator(), CompoundOp::CaretEqual(_)) {
            self.check_exponent(assignment.rhs());
        }
    }

    fn visit_expression(&mut self, expression: &Expression) {
        if let Expression::BinaryOperator { binop: BinOp::Caret(_), rhs, .. } = expression {
            self.check_exponent(rhs);
        }
    }
}
