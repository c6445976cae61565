//! All tests are one program, so that it is linked once.

mod architecture;
mod art;
mod bank_errors;
mod bank_forms;
mod bank_import;
mod command_line;
mod damage;
mod folders;
mod follow_ups;
mod game;
mod limits;
mod look;
mod loops;
mod manual;
mod own_cards;
mod paper;
mod pictures;
mod plans;
mod privacy;
mod spoilers;
mod steps;
mod stored;
mod support;
mod sweep;
mod tables;
mod wording;
