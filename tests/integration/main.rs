//! The real server, over loopback sockets. One binary, so that it links once.

mod clients;
mod coach;
mod command_line;
mod dialogues;
mod durability;
mod faults;
mod games;
mod host;
mod races;
mod resuming;
mod scores;
mod screen;
mod support;
mod together;
mod web;
