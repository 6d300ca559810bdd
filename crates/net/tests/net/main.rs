//! Hosts and clients over this machine's own sockets, in time that is told to them.

mod fights;
mod lobby;
mod speech;
mod table;
mod turns;
