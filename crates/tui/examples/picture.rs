//! Prints a real frame as SVG. `cargo xtask picture` puts it into the README.

use std::sync::Arc;

use minesweeper_app::{App, MemoryHost, Theme};
use minesweeper_control::Setup;
use minesweeper_core::{Game, Level};
use minesweeper_native::SharedApp;
use minesweeper_tui::event::{Event, KeyCode};
use minesweeper_tui::{Buffer, ColourDepth, Inline, Rect, Screen};
use minesweeper_view::Language;
use ratatui_core::style::{Color, Modifier};

const WIDTH: u16 = 9;
const HEIGHT: u16 = 18;

fn rgb(colour: Color) -> String {
    let Color::Rgb(red, green, blue) = colour else { panic!("the dark theme has no {colour}") };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn frame() -> Buffer {
    let game = Game::new(Level::Expert.settings(), 3).expect("expert fits in memory");
    let (app, area) = (
        SharedApp::new(App::with_game(Arc::new(MemoryHost::without_home()), game)),
        Rect::new(0, 0, 80, 24),
    );
    let mut screen =
        Screen::new(app, Setup { language: Language::English, theme: Theme::Dark }, area)
            .with_depth(ColourDepth::True);
    for key in " aat".chars() {
        screen.handle(&Event::Key(KeyCode::Char(key).into()), &mut Inline);
    }
    let mut frame = Buffer::empty(area);
    screen.draw(&mut frame);
    frame
}

fn main() {
    let frame = frame();
    let (width, height) = (frame.area.width * WIDTH, frame.area.height * HEIGHT);
    println!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' font-size='15' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' shape-rendering='crispEdges'>"
    );
    for (y, cells) in
        (0..).step_by(HEIGHT.into()).zip(frame.content.chunks(frame.area.width.into()))
    {
        let mut x = 0;
        for run in cells.chunk_by(|a, b| a.bg == b.bg) {
            let width = run.len() as u16 * WIDTH;
            print!(
                "<rect x='{x}' y='{y}' width='{width}' height='{HEIGHT}' fill='{}'/>",
                rgb(run[0].bg)
            );
            x += width;
        }
        for (x, cell) in (0..).step_by(WIDTH.into()).zip(cells).filter(|it| it.1.symbol() != " ") {
            let weight =
                if cell.modifier.contains(Modifier::BOLD) { " font-weight='bold'" } else { "" };
            let symbol = cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
            print!("<text x='{x}' y='{}' fill='{}'{weight}>{symbol}</text>", y + 14, rgb(cell.fg));
        }
        println!();
    }
    println!("</svg>");
}
