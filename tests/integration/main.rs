//! The real server, over loopback sockets. One binary, so that it links once.
//!
//! The tests that start the binary need `sh`, signals and terminals, and so are only for Unix.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))]

mod accidents;
mod backups;
mod banner;
mod boards;
mod bots;
mod bots_on_a_server;
mod classes;
mod clients;
mod coach;
mod command_line;
mod console;
mod control;
mod dialogues;
mod duels;
mod durability;
mod erasing;
mod failing_disk;
mod faults;
mod formats;
mod games;
mod guides;
mod host;
mod keys;
mod languages;
mod log_viewer;
mod logging;
mod lost_files;
mod manual;
mod output;
mod proxy;
mod races;
mod random_walk;
mod released_api;
mod reports;
mod restarts;
mod restoring;
mod resuming;
mod schema;
mod scores;
mod screen;
mod ssh;
mod support;
mod together;
mod top;
mod tournaments;
mod wall;
mod web;
