//! `net`: what screens ask of the network, and what it has told them.

use std::rc::Rc;

use mlua::{FromLuaMulti, Lua, Table, Value};
use playproof_level::Value as Data;
use playproof_sim::screens::NetRequest;

use super::{Access, Library, read_named, written};
use crate::{
    host::Host,
    values::{self, Finite, Name, Point},
};

const MOST_REQUESTS: usize = 64;

fn asking<A: FromLuaMulti>(
    net: &Library<'_>,
    name: &str,
    request: impl Fn(&Host, A) -> Result<NetRequest, String> + 'static,
) -> mlua::Result<()> {
    net.on_stage_converting(name, Access::Act, move |_, host, stage, arguments| {
        if stage.play.asked.len() >= MOST_REQUESTS {
            return Err(format!("this passed the limit of {MOST_REQUESTS} calls to `net` in a tick"));
        }
        request(host, arguments).map(|request| stage.play.asked.push(request))
    })
}

/// The name and the password, and whether it is private.
fn greeting(host: &Host, options: &Value, known: &[&str]) -> Result<(String, String, bool), String> {
    let options = read_named(host, options, known)?;
    let text = |key: &str| options.get(key).and_then(Data::as_text).unwrap_or_default().chars().take(100).collect();
    Ok((text("name"), text("password"), options.get("private") == Some(&true.into())))
}

pub(super) fn table(lua: &Lua, host: &Rc<Host>) -> mlua::Result<Table> {
    let net = Library::new(lua, host)?;
    net.on_stage_converting("state", Access::Read, |lua, _, stage, ()| {
        let settings = &stage.screens.game.manifest.net;
        let arenas = Data::list(settings.arenas.iter().map(|name| name.as_str().into()));
        let lists = ["players", "chat", "found", "rivals"].map(|key| (key, Data::list([])));
        let texts = ["why", "arena", "address", "objection"].map(|key| (key, "".into()));
        let numbers =
            ["me", "leader", "round", "winner", "delay", "loss", "sent", "received"].map(|key| (key, 0.0.into()));
        let flags = ["is_host", "may_kick", "is_bot"].map(|key| (key, false.into()));
        let others = [
            ("phase", "off".into()),
            ("voice", "off".into()),
            ("arenas", arenas),
            ("seats", f64::from(settings.players[1]).into()),
            ("full_health", f64::from(settings.health).into()),
        ];
        let blank = lists.into_iter().chain(texts).chain(numbers).chain(flags).chain(others);
        written(lua, &Data::map(blank.chain(stage.play.net.iter().map(|(key, value)| (key.as_str(), value.clone())))))
    })?;
    asking(&net, "host", |host, options: Value| {
        let (name, password, private) = greeting(host, &options, &["name", "password", "private"])?;
        Ok(NetRequest::Host { name, password, private })
    })?;
    asking(&net, "join", |host, (Name(address), options): (Name, Value)| {
        let (name, password, _) = greeting(host, &options, &["name", "password"])?;
        Ok(NetRequest::Join { address: address.to_string(), name, password })
    })?;
    for (name, request) in [("find", NetRequest::Find), ("leave", NetRequest::Leave), ("add_bot", NetRequest::AddBot)] {
        asking(&net, name, move |_, ()| Ok(request.clone()))?;
    }
    type Switch = fn(bool) -> NetRequest;
    for (name, request) in
        [("ready", NetRequest::Ready as Switch), ("voice", NetRequest::Voice), ("talk", NetRequest::Talk)]
    {
        asking(&net, name, move |_, on: bool| Ok(request(on)))?;
    }
    asking(&net, "choose", |_, Name(arena): Name| Ok(NetRequest::Arena(arena.to_string())))?;
    asking(&net, "kick", |_, player: u8| Ok(NetRequest::Kick(player)))?;
    asking(&net, "say", |_, text: String| Ok(NetRequest::Chat(text.chars().take(200).collect())))?;
    asking(&net, "volume", |_, (player, Finite(volume)): (u8, Finite)| {
        Ok(NetRequest::Volume(player, volume.clamp(0.0, 2.0) as f32))
    })?;
    asking(
        &net,
        "move",
        |_, (Point(at), Point(velocity), Finite(aim), Finite(shots)): (Point, Point, Finite, Finite)| {
            Ok(NetRequest::Move {
                at: at.truncate(),
                velocity: velocity.truncate(),
                aim: aim as f32,
                shots: shots as u64 as u8,
            })
        },
    )?;
    asking(&net, "hit", |_, (target, Point(from), Point(at)): (u8, Point, Point)| {
        Ok(NetRequest::Hit { target, from: from.truncate(), at: at.truncate() })
    })?;
    asking(&net, "play", |host, value: Value| values::read(&value, &host.allowance).map(NetRequest::Play))?;
    Ok(net.table)
}
