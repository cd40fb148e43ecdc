mod bot;
mod brute_force;
mod hints;
mod judging;
mod no_guess;
mod odds;
