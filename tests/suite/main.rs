//! All tests are one program, so that it is linked once.

mod architecture;
mod art;
mod bank_errors;
mod bank_forms;
mod command_line;
mod damage;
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
mod spoilers;
mod stored;
mod support;
mod sweep;
mod wording;
