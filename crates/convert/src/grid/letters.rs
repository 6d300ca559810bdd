//! A level's own letters, which go over the game's legend in that level's grids.

use std::borrow::Cow;

use playproof_level::{Game, LegendEntry, Level, Tile, Value};

/// The game as the level's grids see it.
pub(crate) fn with_letters_of<'a>(game: &'a Game, level: Option<&Level>) -> Result<Cow<'a, Game>, String> {
    let Some(letters) = level.and_then(|level| level.fields.get("legend")).and_then(Value::as_map) else {
        return Ok(Cow::Borrowed(game));
    };
    let entry = |(symbol, tile): (&String, &Value)| match tile.as_text().map(str::parse::<Tile>) {
        Some(Ok(tile)) => Ok((symbol.clone(), LegendEntry::Tile(tile))),
        _ => Err(format!("in the level's `fields.legend`, `{symbol}` must be a tile, such as \"terrain:ground\"")),
    };
    let mut game = game.clone();
    let own: Vec<_> = letters.iter().map(entry).collect::<Result<_, _>>()?;
    game.manifest.legend.retain(|(symbol, _)| !letters.contains_key(symbol));
    game.manifest.legend.splice(0..0, own);
    Ok(Cow::Owned(game))
}
