//! Playing: stepping by the clock.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use rookery::teach::search::Search;
use yew::prelude::*;

use super::{Scene, use_seek};
use crate::browser;
use crate::hooks::use_keyed;

const SLOW_SPEEDS: [u64; 5] = [1, 2, 4, 10, 30];
const FRAME_MS: u64 = 16;

#[derive(Clone)]
pub struct Playback {
    pub is_playing: bool,
    /// Steps a second, slowest first.
    pub speeds: Vec<u64>,
    pub level: usize,
    pub set_level: Callback<usize>,
    pub toggle: Callback<()>,
    pub pause: Callback<()>,
}

/// It stops at the end, and whenever the search changes.
#[hook]
pub fn use_playback(scene: &Scene) -> Playback {
    let (last, seek) = (scene.search.total().step, use_seek());
    // The top speed plays any search in a few seconds.
    let fast = std::iter::successors(Some(100_u64), |speed| Some(speed * 10));
    let speeds: Vec<u64> = SLOW_SPEEDS
        .into_iter()
        .chain(fast.take_while(|&speed| speed <= 100.max(last / 2)))
        .collect();
    let wanted_level = use_state(|| 1);
    let level = (speeds.len() - 1).min(*wanted_level);

    let (playing, set_playing) = use_keyed::<Rc<Search>, ()>(&scene.search);
    let pause = set_playing.reform(|()| None);
    let current = use_mut_ref(|| 0);
    *current.borrow_mut() = scene.moment.tally.step;

    let captured = (seek.clone(), pause.clone());
    use_effect_with(playing.map(|()| speeds[level]), move |&speed| {
        let (seek, pause) = captured;
        let timer = speed.map(|speed| {
            let (mut before, mut expected) = (browser::now(), *current.borrow());
            Interval::new(FRAME_MS.max(1000 / speed) as u32, move || {
                // Something else has moved the search, so the person has taken over.
                if *current.borrow() != expected {
                    return pause.emit(());
                }
                let elapsed = browser::now() - std::mem::replace(&mut before, browser::now());
                // At a pace that can be followed, no step is left out even if a tick is late.
                let steps = if speed < 100 {
                    1
                } else {
                    (speed as f64 * elapsed.min(100.0) / 1000.0 + 0.5) as u64
                };
                expected = last.min(expected + steps);
                seek.emit(expected);
                if expected == last {
                    pause.emit(());
                }
            })
        });
        move || drop(timer)
    });

    let (search, is_end) = (scene.search.clone(), scene.moment.tally.step == last);
    let toggle = set_playing.reform(move |()| {
        if playing.is_none() && is_end {
            seek.emit(0);
        }
        playing.is_none().then(|| (search.clone(), ()))
    });
    let set_level = Callback::from(move |level| wanted_level.set(level));
    Playback { is_playing: playing.is_some(), speeds, level, set_level, toggle, pause }
}
