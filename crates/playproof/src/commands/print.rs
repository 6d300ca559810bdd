//! `playproof print`

mod layout;
mod pdf;

use std::path::PathBuf;

use glam::{UVec2, Vec2};
use image::{DynamicImage, codecs::jpeg::JpegEncoder};
use playproof_level::{Fields, Problem, Severity, Value, text::Plain};
use playproof_player::ScreenSession;
use playproof_render::Headless;
use playproof_script::Program;
use playproof_sim::screens::{Recording, ScreenInput};

use super::Answer;
use crate::output::{self, count};

const SCREEN: &str = "print";
const FILE: &str = "screens/print.luau";
/// 300 dots an inch.
const PIXELS_A_MILLIMETRE: f32 = 300.0 / 25.4;
const LONGEST_PICTURE: f32 = 6000.0;
const JPEG_QUALITY: u8 = 92;
/// Of a piece, in millimetres.
const SIDES: std::ops::RangeInclusive<f32> = 3.0..=2000.0;
const MOST_PIECES: usize = 1000;
const MOST_COPIES: u32 = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder, or a pack
    game: PathBuf,
    /// The paper's size
    #[arg(long, value_enum, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// Where to write the PDF
    #[arg(long, value_name = "FILE.pdf")]
    out: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Paper {
    A4,
    Letter,
}

struct Piece {
    name: String,
    /// In millimetres.
    size: Vec2,
    count: u32,
    /// Whether it is a page to read, and not to cut out.
    is_page: bool,
}

struct Picture {
    jpeg: Vec<u8>,
    pixels: UVec2,
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    if args.out.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("pdf")) {
        return Err(Problem::error(args.out.display(), "this command writes a PDF").with_help("end its name with .pdf"));
    }
    let program = super::open_game(&args.game)?;
    let pieces = pieces(&program)?;
    let paper = match args.paper {
        Paper::A4 => Vec2::new(210.0, 297.0),
        Paper::Letter => Vec2::new(215.9, 279.4),
    };
    let pages = layout::pages(&pieces, paper).map_err(|why| Problem::error(FILE, why))?;
    let mut headless = Headless::new()?;
    let pictures = pieces.iter().zip(1..).map(|(piece, number)| picture(&program, &mut headless, number, piece.size));
    let pictures = pictures.collect::<Result<Vec<_>, _>>()?;
    for problem in headless.renderer.take_problems() {
        output::tell(&Problem { severity: Severity::Warning, ..problem });
    }
    playproof_level::save(&args.out, &pdf::write(&program.game.manifest.name, paper, &pages, &pictures))?;
    output::say(format_args!("wrote {}: {}", args.out.display(), count(pages.len(), "page")));
    Ok(Answer::Yes)
}

/// The screen, once it has started, showing the piece of this number.
fn opened(program: &Program, number: u32) -> Result<ScreenSession, Problem> {
    let fields = Fields::from([("piece".to_owned(), f64::from(number).into())]);
    let mut session =
        ScreenSession::new(program, &Recording { screen: SCREEN.to_owned(), fields, ..Recording::default() })?;
    session.tick(&ScreenInput::default());
    session.fault.take().map_or(Ok(session), Err)
}

fn pieces(program: &Program) -> Result<Vec<Piece>, Problem> {
    program.broken().cloned().map_or(Ok(()), Err)?;
    let lacking = || {
        Problem::error(FILE, "the game has nothing to print")
            .with_help("list its pieces in this file, as `playproof new DIR --template table` does")
    };
    let kind = &program.screens.all[program.screens.find(SCREEN).map_err(|_| lacking())?];
    let field = kind.fields.iter().position(|field| field.name == "pieces").ok_or_else(lacking)?;
    let session = opened(program, 1)?;
    let listed = session.play.stack.last().and_then(|screen| screen.fields.get(field)?.as_list());
    let listed = listed.filter(|listed| !listed.is_empty()).ok_or_else(lacking)?;
    if listed.len() > MOST_PIECES {
        return Err(Problem::error(FILE, format!("{} pieces is past the limit of {MOST_PIECES}", listed.len())));
    }
    let read = |(index, listed): (usize, &Value)| {
        piece(listed).ok_or_else(|| {
            let (least, most) = SIDES.into_inner();
            let needs = format!("a name, sides from {least} to {most} mm, and a count of at most {MOST_COPIES}");
            Problem::error(FILE, format!("piece {} needs {needs}: it is {}", index + 1, listed.quoted()))
        })
    };
    listed.iter().enumerate().map(read).collect()
}

fn piece(listed: &Value) -> Option<Piece> {
    let listed = listed.as_map()?;
    Some(Piece {
        name: listed.get("name")?.as_text()?.to_owned(),
        size: Vec2::from_value(listed.get("size")?)
            .ok()
            .filter(|size| SIDES.contains(&size.x) && SIDES.contains(&size.y))?,
        count: u32::from_value(listed.get("count")?).ok().filter(|count| *count <= MOST_COPIES)?,
        is_page: listed.get("is_page") == Some(&true.into()),
    })
}

fn picture(program: &Program, headless: &mut Headless, number: u32, size: Vec2) -> Result<Picture, Problem> {
    let pixels = (size * PIXELS_A_MILLIMETRE.min(LONGEST_PICTURE / size.max_element())).round().as_uvec2();
    let mut session = opened(program, number)?;
    session.play.hands.window = pixels;
    let drawn = headless.capture(pixels, |renderer, target| session.draw(renderer, target, pixels))?;
    session.fault.map_or(Ok(()), Err)?;
    let mut jpeg = Vec::new();
    let encoded =
        JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(&DynamicImage::from(drawn).into_rgb8());
    encoded.map(|()| Picture { jpeg, pixels }).map_err(|error| Problem::error(FILE, error))
}
