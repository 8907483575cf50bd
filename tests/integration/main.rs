//! The real server, over loopback sockets. One binary, so that it links once.

mod backups;
mod classes;
mod clients;
mod coach;
mod command_line;
mod console;
mod dialogues;
mod durability;
mod failing_disk;
mod faults;
mod formats;
mod games;
mod host;
mod keys;
mod logging;
mod races;
mod released_api;
mod reports;
mod restarts;
mod resuming;
mod scores;
mod screen;
mod support;
mod together;
mod wall;
mod web;
