//! The command line: arguments in, files and messages out.

mod arguments;
mod check;
mod disk;
mod failure;
mod generate;
mod import;
mod init;
mod make;
mod terminal;

use std::process::ExitCode;

use clap::Parser;
use monsterkartet::plan::Lesson;
use monsterkartet::wording::{Language, Wording};

use arguments::{Arguments, BankCommand, Command};
use failure::Failure;

fn main() -> ExitCode {
    let Arguments { command, shared } = Arguments::parse();
    // The terminal speaks English, as the help does, unless a language is asked for.
    let language = shared.lang.as_deref().and_then(Language::named);
    let wording = Wording::of(language.unwrap_or(Language::ENGLISH));
    let outcome = match &command {
        Command::Pack(pack) => {
            make::run(Lesson::Clustering, pack, &pack.printing, Some(&pack.map), &shared, &wording)
        }
        Command::Answers(run) => {
            make::run(Lesson::Overlay, run, &run.printing, Some(&run.map), &shared, &wording)
        }
        Command::Neighbours(sheets) => {
            make::run(Lesson::Neighbours, sheets, &sheets.printing, None, &shared, &wording)
        }
        Command::Shop(sheets) => {
            make::run(Lesson::Shop, sheets, &sheets.printing, None, &shared, &wording)
        }
        Command::Bank(BankCommand::Check { file, bank, table }) => {
            check::run(file.as_deref().or(bank.as_deref()), table, &shared, &wording)
        }
        Command::Bank(BankCommand::Import { file, out, table }) => {
            import::run(file, out, table, &shared, &wording)
        }
        Command::Bank(BankCommand::Generate { seed, out }) => {
            generate::run(*seed, out, &shared, &wording)
        }
        Command::Init { folder } => init::run(folder, &shared, &wording),
    };
    let print = |text: String| {
        terminal::print(&text).map_err(|error| Failure::CannotWrite("stdout".into(), error))
    };
    match outcome.and_then(print) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(&wording),
    }
}
