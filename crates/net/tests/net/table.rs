//! A host and its clients, each behind a bad network. The benchmark shares this.

use std::{net::Ipv4Addr, sync::Arc, time::Duration};

use playproof_level::{Game, MemoryFiles};
use playproof_net::{Client, Conditions, Host, Knock, Referee, Relay, Standing, Terms, wire::Said};
use playproof_script::Program;

pub const TICK: Duration = Duration::from_micros(16_667);
pub const USUAL: Conditions =
    Conditions { round_trip: Duration::from_millis(100), jitter: Duration::from_millis(20), loss: 0.05 };

/// A wall stands from 20, 0 to 21, 10.
const PIT: &str = "format = 1\nsize = [60, 40]\n[[layer]]\nid = 'a'\ntype = 'objects'\nobject = [{ id = 'p', kind = 'pilot', at = [2, 30] },
    { id = 'w', kind = 'wall', at = [20.5, 5], size = [1, 10] }, { id = 'j', kind = 'judge', at = [1, 1] }]";

/// Each in turn plays a card from a secret hand, and whoever plays the 9 wins.
const JUDGE: &str = "return kind({
    fields = { views = { type = 'list' }, objection = '', winner = 0, turn = 1 },
    on_message = function(self, name, value, player)
        if name == 'start' then
            self.views = { { hand = { 1, 2 } }, { hand = { 8, 9 } } }
        elseif name == 'move' and player ~= self.turn then
            self.objection = 'Wait your turn.'
        elseif name == 'move' then
            local views, turn = table.clone(self.views), self.turn
            self.turn = 3 - turn
            self.objection = if table.find(views[turn].hand, value.card + 0) then '' else 'You do not hold that.'
            views[self.turn] = { hand = views[self.turn].hand, last = value.card }
            self.views = views
            if value.card == 9 then self.winner = player; game.finish() end
        end
    end })";

pub struct Table {
    pub host: Host,
    pub clients: Vec<Client>,
    pub relays: Vec<Relay>,
}

impl Table {
    /// `more` goes under `[net]`.
    pub fn new(more: &str, password: &str, is_listed: bool) -> Self {
        let files = MemoryFiles::default()
            .with("game.toml", format!("format = 1\nname = 'Duel'\n[net]\narenas = ['pit', 'other']\n{more}"))
            .with("levels/pit.level", PIT)
            .with("kinds/pilot.luau", "return kind({ player = true })")
            .with("kinds/wall.luau", "return kind({ body = { solid = true } })")
            .with("kinds/judge.luau", JUDGE);
        let program = Program::load(Game::load(Arc::new(files)).unwrap());
        let terms = Terms {
            game: "Duel".to_owned(),
            name: "Ours".to_owned(),
            content: 7,
            password: password.to_owned(),
            owner: None,
            settings: program.game.manifest.net.clone(),
            open_arena: Box::new(move |name| {
                Ok(Referee::new(program.rules(name, &program.game.level(name)?)?, Box::new(program.scripts()?), 0))
            }),
        };
        Self {
            host: Host::open((Ipv4Addr::LOCALHOST, 0).into(), terms, is_listed).unwrap(),
            clients: Vec::new(),
            relays: Vec::new(),
        }
    }

    /// Two players in a match: the first as if it hosted, and the second under these conditions.
    pub fn in_match(more: &str, conditions: Conditions) -> Self {
        let mut table = Self::new(more, "", false);
        for (ticket, conditions) in [(1, Conditions::default()), (2, conditions)] {
            table.join(Knock { content: 7, ticket, ..Knock::default() }, conditions);
        }
        table.begin();
        table
    }

    pub fn begin(&mut self) {
        self.clients.iter_mut().for_each(|client| client.say(&Said::Ready(true)));
        self.until(|table| table.clients.iter().all(|client| client.room.in_match));
    }

    /// Gives how it stands once it has had an answer.
    pub fn join(&mut self, knock: Knock, conditions: Conditions) -> Standing {
        let relay = Relay::open(self.host.address(), conditions, knock.ticket).unwrap();
        self.clients.push(Client::join(relay.address().unwrap(), knock).unwrap());
        self.relays.push(relay);
        self.until(|table| table.clients.last().unwrap().standing != Standing::Joining);
        self.clients.last().unwrap().standing.clone()
    }

    pub fn tick(&mut self) {
        self.clients.iter_mut().for_each(|client| client.update(TICK));
        for _ in 0..4 {
            self.relays.iter_mut().for_each(|relay| relay.update(TICK / 4));
            self.host.update(TICK / 4);
        }
    }

    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..60 * 60 {
            self.tick();
            if is_done(self) {
                return;
            }
        }
        panic!("a minute passed: {:?}", self.host.room());
    }
}
