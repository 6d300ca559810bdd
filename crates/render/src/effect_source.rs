//! Checks the text of an effect, with no graphics device, and lays out the values that it takes.

use std::error::Error;

use playproof_level::{Game, Problem, closest};
use wgpu::naga::{self, ArraySize, ScalarKind, Span, TypeInner};

const AROUND: &str = include_str!("shaders/effect.wgsl");
const VALUES: &str = "\n@group(0) @binding(1) var<uniform> values: Values;";
const SIGNATURE: &str = "fn effect(at: vec2f) -> vec4f";
const LONGEST_TEXT: usize = 64 << 10;
/// The compiler recurses, and takes this many operators in one statement with room to spare.
const MOST_OPERATORS: usize = 400;
/// What WebGL 2 promises for one block of uniforms.
const LARGEST_TYPE: u32 = 16 << 10;

pub(crate) struct EffectSource {
    pub file: String,
    /// With what the kit adds.
    pub whole: String,
    values: Vec<Slot>,
    words: usize,
}

/// One of `Values`, as 32-bit words.
struct Slot {
    name: String,
    words: Vec<usize>,
    kind: ScalarKind,
}

/// What is wrong with the game's effects.
pub fn effect_problems(game: &Game) -> Vec<Problem> {
    let files = game.files.list("effects").into_iter().filter(|file| file.ends_with(".wgsl"));
    files
        .filter_map(|file| game.files.read_text(&file).and_then(|text| EffectSource::parse(&file, &text)).err())
        .collect()
}

impl EffectSource {
    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let code = outline(file, text)?;
        let declares = |keyword: &str, name: &str| {
            let words = || code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
            words().zip(words().skip(1)).any(|pair| pair == (keyword, name))
        };
        if !declares("fn", "effect") {
            return Err(Problem::error(file, format!("an effect needs the function `{SIGNATURE}`")).at_line(1));
        }
        let whole = format!("{text}\n{AROUND}{}", if declares("struct", "Values") { VALUES } else { "" });
        // The first place that is in the game's own text takes the blame.
        let refuse = |message: String, spans: &[Span]| {
            let mut starts = spans.iter().filter_map(|span| span.to_range()).map(|range| range.start);
            match starts.find(|start| *start < text.len()) {
                Some(start) => Problem::error(file, message).at_offset(text, start),
                None => Problem::error(file, message)
                    .at_offset(text, text.trim_end().len())
                    .with_help(format!("is a `}}` missing, or does `effect` differ from `{SIGNATURE}`?")),
            }
        };
        let module = naga::front::wgsl::parse_str(&whole).map_err(|error| {
            refuse(error.message().to_owned(), &error.labels().map(|(span, _)| span).collect::<Vec<_>>())
        })?;
        let mut validator =
            naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::empty());
        validator.validate(&module).map_err(|error| {
            let causes = std::iter::successors(Some(error.as_inner() as &dyn Error), |error| (*error).source());
            let mut spans: Vec<Span> = error.spans().map(|(span, _)| *span).collect();
            spans.reverse();
            // The validator names expressions and types by numbers that mean nothing to the author.
            let cause = causes.last().map(ToString::to_string).unwrap_or_default();
            refuse(cause.split(' ').filter(|word| !word.starts_with("Some([")).collect::<Vec<_>>().join(" "), &spans)
        })?;
        for (handle, variable) in module.global_variables.iter().filter(|(_, variable)| variable.binding.is_some()) {
            let span = module.global_variables.get_span(handle);
            if span.to_range().is_some_and(|range| range.start < text.len()) {
                let name = variable.name.as_deref().unwrap_or_default();
                return Err(refuse(
                    format!("`{name}` cannot be bound: an effect takes its inputs in `struct Values`"),
                    &[span],
                ));
            }
        }
        let mut source = Self { file: file.to_owned(), whole, values: Vec::new(), words: 4 };
        for (handle, ty) in module.types.iter() {
            let span = [module.types.get_span(handle)];
            if ty.inner.try_size(module.to_ctx()).is_none_or(|size| size > LARGEST_TYPE) {
                return Err(refuse(format!("an array or a struct is past the limit of {LARGEST_TYPE} bytes"), &span));
            }
            if let (Some("Values"), TypeInner::Struct { members, span: bytes }) = (ty.name.as_deref(), &ty.inner) {
                source.words = (*bytes as usize).next_multiple_of(16) / 4;
                let slots: Option<_> = members.iter().map(|member| slot(&module, member)).collect();
                let only = || refuse("`Values` can hold numbers, vectors and arrays of vectors".to_owned(), &span);
                source.values = slots.ok_or_else(only)?;
                // WebGL 2 takes a block only in whole 16s of bytes. Aligning the first member rounds it up.
                let start = span[0].to_range().filter(|_| bytes % 16 != 0).map(|range| range.start);
                if let Some(brace) = start.and_then(|start| Some(start + source.whole[start..].find('{')?)) {
                    source.whole.insert_str(brace + 1, "@align(16) ");
                }
            }
        }
        Ok(source)
    }

    /// The block of uniforms. What is not given is 0.
    pub fn values(&self, given: &[(String, Vec<f32>)]) -> Result<Vec<u32>, Problem> {
        let mut words = vec![0; self.words];
        for (name, numbers) in given {
            let slot = self.values.iter().find(|slot| slot.name == *name).ok_or_else(|| {
                let problem =
                    Problem::error(&self.file, format!("it is given `{name}`, which its `struct Values` lacks"));
                let meant = closest(name, self.values.iter().map(|slot| slot.name.as_str()));
                Problem { help: meant.map(|meant| format!("did you mean `{meant}`?")), ..problem }
            })?;
            for (word, number) in slot.words.iter().zip(numbers) {
                words[*word] = match slot.kind {
                    ScalarKind::Sint => (*number as i32).cast_unsigned(),
                    ScalarKind::Uint => *number as u32,
                    _ => number.to_bits(),
                };
            }
        }
        Ok(words)
    }
}

/// The text without its comments, if it is within the limits.
fn outline(file: &str, text: &str) -> Result<String, Problem> {
    if text.len() > LONGEST_TEXT {
        return Err(Problem::error(file, "the effect is past the limit of 64 KiB"));
    }
    let (mut code, mut operators) = (String::new(), 0);
    let (mut depth, mut in_line_comment, mut characters) = (0_usize, false, text.char_indices().peekable());
    while let Some((at, character)) = characters.next() {
        let mut followed_by = |next: char| characters.next_if(|(_, it)| *it == next).is_some();
        match character {
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => in_line_comment = false,
            _ if in_line_comment => continue,
            '/' if followed_by('*') => depth += 1,
            '*' if depth > 0 && followed_by('/') => depth -= 1,
            _ if depth > 0 => continue,
            '/' if followed_by('/') => in_line_comment = true,
            ';' => operators = 0,
            _ => operators += usize::from("+-*/%&|^!~<>.[(".contains(character)),
        }
        if operators > MOST_OPERATORS {
            return Err(Problem::error(file, "this statement is too long: split it with `let`").at_offset(text, at));
        }
        code.push(character);
    }
    Ok(code)
}

fn slot(module: &naga::Module, member: &naga::StructMember) -> Option<Slot> {
    let (element, count, stride) = match module.types[member.ty].inner {
        TypeInner::Array { base, size: ArraySize::Constant(count), stride } => (base, count.get(), stride),
        _ => (member.ty, 1, 0),
    };
    let (width, scalar) = match module.types[element].inner {
        TypeInner::Scalar(scalar) => (1, scalar),
        TypeInner::Vector { size, scalar } => (size as usize, scalar),
        _ => return None,
    };
    let firsts = (0..count).map(|index| (member.offset + index * stride) as usize / 4);
    Some(Slot {
        name: member.name.clone()?,
        words: firsts.flat_map(|first| first..first + width).collect(),
        kind: scalar.kind,
    })
}
