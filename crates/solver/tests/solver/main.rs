mod bot;
mod brute_force;
mod hints;
mod no_guess;
mod odds;
