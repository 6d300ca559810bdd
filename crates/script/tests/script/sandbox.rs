use crate::stage::{Stage, on_start, program};

#[track_caller]
fn faults_on_line_2(body: &str, cause: &str) {
    let mut stage = Stage::with_kind(&on_start(body));
    let problem = stage.fault();
    assert_eq!(problem.location(), "kinds/a.luau:2", "{problem}");
    assert!(problem.message.contains(cause), "{problem}");
    // The script state is still good: the start handler is behind it, and the level runs on.
    stage.hold("right", 5);
}

#[test]
fn an_endless_loop_is_stopped_at_its_line() {
    faults_on_line_2("while true do end", "endless loop");
    faults_on_line_2("while true do pcall(function() while true do end end) end", "endless loop");
    faults_on_line_2("string.find(string.rep('a', 200), string.rep('a*', 30) .. 'b')", "endless loop");
}

#[test]
fn handlers_that_call_each_other_for_ever_are_stopped() {
    let echo =
        "local function again(self) self:send('again') end\nreturn kind({ on_start = again, on_signal = again })";
    assert!(Stage::with_kind(echo).fault().to_string().starts_with("kinds/a.luau:1: scripts"));
}

#[test]
fn a_memory_hog_is_stopped_at_its_line() {
    faults_on_line_2("local text = string.rep('x', 400e6)", "256 MiB");
    faults_on_line_2("local all = {} while true do table.insert(all, table.create(10000, 1)) end", "256 MiB");
}

#[test]
fn a_runtime_error_gives_its_line_and_message() {
    faults_on_line_2("local t = nil; return t.x", "attempt to index nil");
    faults_on_line_2("error('mine')", "mine");
    faults_on_line_2("error({})", "not text");
    faults_on_line_2("local function deep() return 1 + deep() end deep()", "stack overflow");
    faults_on_line_2("self.itmes = {}", "did you mean `items`?");
    faults_on_line_2("self.n = 'many'", "`n` must be a number");
    faults_on_line_2("self.position = vector.create(0 / 0, 0)", "finite");
    faults_on_line_2("self.remove()", "methods are called with `:`");
    faults_on_line_2("local t = {} t[1] = t self.items = t", "nested");
    faults_on_line_2("self.items[1] = 2", "readonly");
}

#[test]
fn a_fault_in_a_required_file_names_that_file_and_its_caller() {
    let files = [
        ("kinds/a.luau", "local f = require('../lib/f')\nreturn kind({ on_start = function()\nf()\nend })"),
        ("lib/f.luau", "return function()\nerror('no')\nend"),
    ];
    assert_eq!(Stage::new(&files, "a").fault().to_string(), "lib/f.luau:2: no (called from kinds/a.luau:3)");
}

#[test]
fn a_file_that_breaks_while_loading_leaves_the_other_kinds_to_the_editor() {
    for (source, cause) in [
        ("\nwhile true do end", "endless loop"),
        ("\nlocal x = = 1", "Expected"),
        ("\nlocal t = string.rep('x', 1e9)", "256 MiB"),
        ("\ngame.find()", "inside a handler"),
    ] {
        let program = program(&[("kinds/a.luau", source)]);
        assert_eq!(program.problems.len(), 1);
        assert_eq!(program.problems[0].location(), "kinds/a.luau:2");
        assert!(program.problems[0].message.contains(cause), "{}", program.problems[0]);
        assert!(
            program.kinds.named("door").is_some() && program.kinds.named("a").is_none() && program.scripts().is_err()
        );
    }
}

#[test]
fn nothing_reaches_files_clocks_or_other_code() {
    let names =
        "os, io, debug, coroutine, buffer, loadstring, getfenv, setfenv, collectgarbage, gcinfo, newproxy, package";
    assert_eq!(Stage::with_kind(&on_start(&format!("print({names})"))).hold("", 1).printed, [["nil"; 12].join("\t")]);
    for path in ["../../game", "/etc/passwd", "../game.toml"] {
        assert!(
            program(&[("kinds/a.luau", &format!("require('{path}')"))]).problems[0]
                .message
                .contains("there is no script")
        );
    }
    assert!(program(&[("kinds/a.luau", "require('./a')")]).problems[0].message.contains("requires itself"));
    assert_eq!(program(&[("kinds/a.luau", "\u{6}\u{3}\0bytecode")]).problems[0].location(), "kinds/a.luau:1");
}

#[test]
fn every_table_that_outlives_loading_is_frozen() {
    let reached = [
        ("local t = {}", "t.x = 1"),
        ("local t = { { {} } }", "table.insert(t[1][1], 1)"),
        ("local t = setmetatable({}, { __index = {} })", "getmetatable(t).__index.x = 1"),
        ("local get = (function() local t = {} return function() return t end end)()", "get().x = 1"),
        ("shared = {}", "rawset(shared, 'x', 1)"),
        ("", "math.pi = 3"),
        ("", "_G.x = 1"),
        ("", "rawset(carry, 'x', 1)"),
        ("", "getmetatable('').x = 1"),
    ];
    for (before, change) in reached {
        let problem = Stage::with_kind(&format!("{before} {}", on_start(change))).fault();
        assert!(problem.line() == Some(2) && problem.message.contains("readonly"), "{change}: {problem}");
    }
}

#[test]
fn a_variable_that_would_outlive_a_handler_is_refused_at_load() {
    let sources = [
        format!("local count = 0 {}", on_start("count += 1")),
        format!("local a, count {}", on_start("a, count = 1, 2")),
        format!("local f {}", on_start("function f() end")),
        on_start("total = 1"),
        format!("local next = (function() local n = 0 return function()\nn = n + 1 end end)() {}", on_start("next()")),
    ];
    for source in sources {
        let problem = program(&[("kinds/a.luau", &source)]).problems.remove(0);
        assert_eq!(problem.location(), "kinds/a.luau:2", "{source}");
        assert!(problem.help.unwrap().contains("declare a field"));
    }
}

#[test]
fn a_handlers_own_locals_may_change_even_under_a_module_level_name() {
    let body = "local count = 1 local function add() count += 1 end add() for i = 1, 2 do i = 5 end print(count)";
    assert_eq!(
        Stage::with_kind(&format!("local count, i = 0, 0 count = 9 {}", on_start(body))).hold("", 1).printed,
        ["2"]
    );
}

#[test]
fn a_power_is_a_lint_error_unless_luau_works_it_out_itself() {
    let lines = |body| {
        program(&[("kinds/a.luau", &on_start(body))]).problems.iter().map(|lint| lint.line()).collect::<Vec<_>>()
    };
    assert_eq!(lines("print(self.n ^ 2, self.n ^ (3), self.n ^ 0.5)"), []);
    assert_eq!(lines("print(self.n ^ 1.5)\nself.n ^= self.n"), [Some(2), Some(3)]);
}

#[test]
fn deep_nesting_is_an_error_or_loads_but_never_a_crash() {
    for depth in [400, 100_000] {
        let source = format!("local x = {}1{} return kind({{}})", "(".repeat(depth), ")".repeat(depth));
        assert_eq!(program(&[("kinds/a.luau", &source)]).problems.is_empty(), depth == 400);
    }
}
