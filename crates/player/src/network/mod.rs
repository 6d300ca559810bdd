//! Joins a game's screens to the network: what they ask goes out, and what comes back is their input.

mod hosting;
mod news;

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    sync::{
        Arc, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use playproof_level::Problem;
use playproof_net::{Client, Knock, Motion, Relay, Standing, discovery::Finder, voice, wire::Said};
pub use playproof_net::{Conditions, Host, USUAL_PORT};
use playproof_script::Program;
use playproof_sim::screens::{NetRequest, Notice, Playthrough};
use playproof_sound::{Live, Microphone};

pub use hosting::{opening, play_as_bot, serve, terms};

use crate::fresh_seed;

const MOST_BOTS: usize = 7;
const NOT_IN_A_BROWSER: &str = "Network play does not work in a browser.";

/// How far a game's own requests go.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reach {
    /// It hosts, looks and joins on this machine alone.
    pub is_local: bool,
    /// Whether it may use the network and the microphone without asking.
    pub is_trusted: bool,
    /// A bad network to join through.
    pub conditions: Conditions,
}

/// What a stranger's game may use only if the player agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Privilege {
    Network,
    Microphone,
}

/// A host on a thread of its own, so that it goes on while the window stalls, with its bots.
struct Hosted {
    address: SocketAddr,
    password: String,
    stop: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

impl Drop for Hosted {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// A name being looked up, which may take seconds, with the player's name and password.
type Lookup = (JoinHandle<Result<SocketAddr, String>>, [String; 2]);

pub struct Link {
    program: Program,
    reach: Reach,
    is_bot: bool,
    client: Option<Client>,
    hosted: Option<Hosted>,
    /// Those of a host that has been told to stop.
    closing: Vec<JoinHandle<()>>,
    finder: Option<Finder>,
    relay: Option<Relay>,
    lookup: Option<Lookup>,
    ticket: u64,
    address: String,
    why: String,
    /// While voice is on: the microphone, if there is one.
    voice: Option<Option<(Microphone, voice::Mouth)>>,
    is_talking: bool,
    /// Kept for as long as it is to be heard, with whether it has yet to be started.
    heard: Option<(Arc<Live>, bool)>,
    granted: Vec<(Privilege, bool)>,
    held: Option<(Privilege, NetRequest)>,
    problems: (mpsc::Sender<Problem>, mpsc::Receiver<Problem>),
    ticks: u32,
}

/// `host:port`, or a host alone for the usual port.
pub fn resolve(typed: &str) -> Result<SocketAddr, String> {
    let typed = typed.trim();
    let found = typed.to_socket_addrs().or_else(|_| (typed, USUAL_PORT).to_socket_addrs());
    let first = found.ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    first.ok_or_else(|| format!("{typed:?} is not an address, such as 192.168.1.20:{USUAL_PORT}."))
}

impl Link {
    pub fn new(program: &Program, reach: Reach) -> Self {
        Self {
            program: program.clone(),
            reach,
            is_bot: false,
            client: None,
            hosted: None,
            closing: Vec::new(),
            finder: None,
            relay: None,
            lookup: None,
            ticket: std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0),
            address: String::new(),
            why: String::new(),
            voice: None,
            is_talking: false,
            heard: None,
            granted: Vec::new(),
            held: None,
            problems: mpsc::channel(),
            ticks: 0,
        }
    }

    pub fn host(&mut self, address: SocketAddr, name: &str, password: &str, is_listed: bool) {
        self.leave();
        self.closing.drain(..).for_each(|thread| drop(thread.join()));
        let (program, stop, problems) =
            (self.program.clone(), Arc::new(AtomicBool::new(false)), self.problems.0.clone());
        let ((opened, answer), stopped, ticket) = (mpsc::channel(), stop.clone(), self.ticket);
        let [own_name, own_password] = [name, password].map(str::to_owned);
        let thread = thread::spawn(move || {
            let host = Host::open(address, terms(&program, &own_name, &own_password, Some(ticket)), is_listed);
            let _ = opened.send(
                host.as_ref()
                    .map(Host::address)
                    .map_err(|error| format!("Cannot host on port {}: {error}.", address.port())),
            );
            let Ok(mut host) = host else { return };
            serve(&mut host, |host| {
                host.problems.drain(..).for_each(|problem| drop(problems.send(problem)));
                !stopped.load(Ordering::Relaxed)
            });
        });
        match answer.recv().unwrap_or(Err(String::new())) {
            Ok(bound) => {
                let near = if bound.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, bound.port()).into() } else { bound };
                self.connect(near, name, password);
                self.address = bound.to_string();
                self.hosted =
                    Some(Hosted { address: near, password: password.to_owned(), stop, threads: vec![thread] });
            }
            Err(why) => self.why = why,
        }
    }

    pub fn join(&mut self, host: SocketAddr, name: &str, password: &str) {
        self.leave();
        if self.reach.is_local && !host.ip().is_loopback() {
            return "Only games on this machine can be joined.".clone_into(&mut self.why);
        }
        let is_bad = self.reach.conditions != Conditions::default();
        self.relay = is_bad.then(|| Relay::open(host, self.reach.conditions, fresh_seed()).ok()).flatten();
        self.connect(self.relay.as_ref().and_then(|relay| relay.address().ok()).unwrap_or(host), name, password);
        self.address = host.to_string();
    }

    fn connect(&mut self, host: SocketAddr, name: &str, password: &str) {
        let (content, ticket) = (hosting::content(&self.program), self.ticket);
        match Client::join(host, Knock { content, ticket, name: name.to_owned(), password: password.to_owned() }) {
            Ok(client) => {
                let voices = client.voices.clone();
                let source =
                    move |samples: &mut [f32]| voices.lock().unwrap_or_else(PoisonError::into_inner).mix(samples);
                self.heard = Some((Arc::new(source), true));
                self.client = Some(client);
            }
            Err(why) => self.why = why,
        }
    }

    fn leave(&mut self) {
        (self.client, self.finder, self.lookup, self.voice, self.heard) = (None, None, None, None, None);
        // So that the farewell gets through it.
        self.relay.take().into_iter().for_each(|mut relay| {
            [Duration::ZERO, Duration::from_secs(9)].into_iter().for_each(|time| relay.update(time))
        });
        self.closing.extend(self.hosted.take().into_iter().flat_map(|mut hosted| std::mem::take(&mut hosted.threads)));
        (self.why, self.address) = Default::default();
    }

    /// What the player must be asked before the game can go on with a request.
    pub fn question(&self) -> Option<Privilege> {
        self.held.as_ref().map(|(privilege, _)| *privilege)
    }

    /// It holds until the game is closed, so that a game cannot nag.
    pub fn answer(&mut self, agrees: bool) {
        if let Some((privilege, request)) = self.held.take() {
            self.granted.push((privilege, agrees));
            self.ask(&request);
        }
    }

    /// The voices of a game that was just joined, once.
    pub fn take_voices(&mut self) -> Option<(Arc<Live>, u32)> {
        let (source, is_new) = self.heard.as_mut()?;
        std::mem::take(is_new).then(|| (source.clone(), voice::RATE))
    }

    /// Those of the host's arenas and scripts, and of its bots.
    pub fn take_problems(&self) -> Vec<Problem> {
        self.problems.1.try_iter().collect()
    }

    fn may(&mut self, request: &NetRequest) -> bool {
        let privilege = match request {
            NetRequest::Host { private: false, .. } | NetRequest::Join { .. } | NetRequest::Find => Privilege::Network,
            NetRequest::Voice(true) => Privilege::Microphone,
            _ => return true,
        };
        let answer = self.granted.iter().find(|(own, _)| *own == privilege).map(|(_, agrees)| *agrees);
        match answer.or(self.reach.is_trusted.then_some(true)) {
            None => self.held = Some((privilege, request.clone())),
            Some(false) if privilege == Privilege::Network => {
                "The game may not use the network.".clone_into(&mut self.why)
            }
            Some(_) => {}
        }
        self.reach.is_trusted || answer == Some(true)
    }

    fn ask(&mut self, request: &NetRequest) {
        if crate::IS_BROWSER {
            let needs_network = matches!(request, NetRequest::Host { .. } | NetRequest::Join { .. } | NetRequest::Find);
            self.why = if needs_network { NOT_IN_A_BROWSER.to_owned() } else { String::new() };
            return;
        }
        if !self.may(request) {
            return;
        }
        let reached = |wide: Ipv4Addr| IpAddr::from(if self.reach.is_local { Ipv4Addr::LOCALHOST } else { wide });
        match request {
            NetRequest::Host { name, password, private: true } => {
                self.host((Ipv4Addr::LOCALHOST, 0).into(), name, password, false)
            }
            NetRequest::Host { name, password, .. } => {
                self.host((reached(Ipv4Addr::UNSPECIFIED), USUAL_PORT).into(), name, password, true)
            }
            NetRequest::Join { address, name, password } if self.lookup.is_none() => {
                self.leave();
                let (typed, is_local) = (address.clone(), self.reach.is_local);
                let numbers_only = |typed: &str| {
                    typed.trim().parse().or_else(|_| typed.trim().parse::<IpAddr>().map(|ip| (ip, USUAL_PORT).into()))
                };
                let find = move || {
                    if is_local { numbers_only(&typed).map_err(|why| why.to_string()) } else { resolve(&typed) }
                };
                self.lookup = Some((thread::spawn(find), [name.clone(), password.clone()]));
            }
            NetRequest::Find if self.finder.is_none() => self.finder = Finder::open(reached(Ipv4Addr::BROADCAST)).ok(),
            NetRequest::Leave => self.leave(),
            NetRequest::AddBot => self.add_bot(),
            NetRequest::Voice(true) if self.voice.is_none() => {
                self.voice = Some(Microphone::open(voice::RATE).zip(voice::Mouth::new().ok()))
            }
            NetRequest::Voice(false) => self.voice = None,
            NetRequest::Talk(is_on) => self.is_talking = *is_on,
            _ => self.client.iter_mut().for_each(|client| pass_on(client, request)),
        }
    }

    fn add_bot(&mut self) {
        let Some(hosted) = self.hosted.as_mut().filter(|_| !self.is_bot) else { return };
        hosted.threads.retain(|thread| !thread.is_finished());
        let (program, problems) = (self.program.clone(), self.problems.0.clone());
        let (address, password, stop) = (hosted.address, hosted.password.clone(), hosted.stop.clone());
        let play = move || {
            let played = play_as_bot(&program, address, Reach::default(), &password, (usize::MAX, &stop));
            played.err().into_iter().for_each(|problem| drop(problems.send(problem)));
        };
        hosted.threads.extend((hosted.threads.len() <= MOST_BOTS).then(|| thread::spawn(play)));
    }

    /// Carries out what the latest tick asked, and gives the next tick's news.
    pub fn exchange(&mut self, play: &Playthrough, elapsed: Duration) -> Vec<Notice> {
        // A bot goes nowhere but where it was sent.
        let is_bot = self.is_bot;
        play.asked
            .iter()
            .filter(|request| !(is_bot && matches!(request, NetRequest::Host { .. })))
            .for_each(|request| self.ask(request));
        if let Some((thread, [name, password])) = self.lookup.take_if(|(thread, _)| thread.is_finished()) {
            match thread.join().unwrap_or(Err(String::new())) {
                Ok(host) => self.join(host, &name, &password),
                Err(why) => self.why = why,
            }
        }
        if self.client.is_none()
            && self.finder.is_none()
            && self.lookup.is_none()
            && self.why.is_empty()
            && play.net.is_empty()
        {
            return Vec::new();
        }
        self.ticks = self.ticks.wrapping_add(1);
        self.finder.iter_mut().for_each(|finder| finder.update(elapsed));
        self.relay.iter_mut().for_each(|relay| relay.update(elapsed));
        if let Some(client) = &mut self.client {
            if let Some(Some((microphone, mouth))) = &mut self.voice {
                let heard = microphone.take();
                let frames = if self.is_talking { mouth.speak(&heard) } else { Vec::new() };
                frames.into_iter().for_each(|(number, frame)| client.say(&Said::Voice { number, frame }));
            }
            client.update(elapsed);
        }
        self.relay.iter_mut().for_each(|relay| relay.update(Duration::ZERO));
        let news = self.news().into_iter().filter(|(key, value)| play.net.get(*key) != Some(value));
        let mut notices: Vec<Notice> = news.map(|(key, value)| Notice::Net(key.to_owned(), value)).collect();
        if let Some(Standing::Out(why)) = self.client.as_ref().map(|client| client.standing.clone()).filter(|_| !is_bot)
        {
            self.leave();
            notices.push(Notice::Net("why".to_owned(), why.as_str().into()));
            self.why = why;
        }
        notices
    }
}

fn pass_on(client: &mut Client, request: &NetRequest) {
    match request.clone() {
        NetRequest::Ready(is_ready) => client.say(&Said::Ready(is_ready)),
        NetRequest::Arena(name) => client.say(&Said::Arena(name)),
        NetRequest::Kick(player) => client.say(&Said::Kick(player)),
        NetRequest::Chat(text) => client.say(&Said::Chat(text)),
        NetRequest::Move { at, velocity, aim, shots } => client.own = Some(Motion { at, velocity, aim, shots }),
        NetRequest::Hit { target, from, at } => client.hit(target, from, at),
        NetRequest::Play(value) => client.play(&value),
        NetRequest::Volume(player, volume) => {
            _ = client.voices.lock().unwrap_or_else(PoisonError::into_inner).volumes.insert(player, volume)
        }
        _ => {}
    }
}

impl Drop for Link {
    /// Waits for a host to tell its players that it is closing.
    fn drop(&mut self) {
        self.leave();
        self.closing.drain(..).for_each(|thread| drop(thread.join()));
    }
}
