mod bot;
mod brute_force;
mod checker;
mod hints;
mod judging;
mod no_guess;
mod odds;
mod teaching;
