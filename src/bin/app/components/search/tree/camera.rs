//! Which part of the tree is in view.

use super::layout::{Layout, Spot};

/// Smaller than this, the numbers cannot be read, so the view follows the search instead.
const SMALLEST_AUTOMATIC: f64 = 0.85;
/// Smaller than this, a wide tree would be a thin strip, so its levels are spread out instead.
const OVERVIEW: f64 = 0.4;
const EDGE: f64 = 44.0;

/// A point `p` of the tree is drawn at `offset + p * scale`, from the middle of the top edge.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Camera {
    pub x: f64,
    pub y: f64,
    pub scale: f64,
    /// Whether the person has chosen the scale, so that it should be left alone.
    pub is_zoomed: bool,
    pub width: f64,
    pub height: f64,
}

impl Camera {
    fn fitting_scale(&self, half_width: i32, height: i32) -> f64 {
        (self.width / f64::from(2 * half_width)).min(self.height / f64::from(height)).min(1.5)
    }

    /// Shows the whole tree, however small that makes it.
    pub fn fit(&mut self, layout: &Layout) {
        let scale = self.fitting_scale(layout.half_width, layout.height);
        (self.x, self.y, self.scale, self.is_zoomed) =
            (0.0, 0.0, scale, scale < SMALLEST_AUTOMATIC);
    }

    /// Picks a scale for a tree that is `height` tall at most, unless the person has.
    pub fn frame(&mut self, half_width: i32, height: i32) {
        if !self.is_zoomed {
            self.scale = self.fitting_scale(half_width, height).max(SMALLEST_AUTOMATIC);
        }
    }

    /// Moves as little as it takes to have the node at `index` well in view.
    pub fn follow(&mut self, layout: &Layout, index: usize) {
        let spot = &layout.spots[index];
        let (x, y) = (f64::from(spot.x) * self.scale, f64::from(spot.y) * self.scale);
        let (reach, slack) = (
            self.width / 2.0 - EDGE,
            (f64::from(layout.half_width) * self.scale - self.width / 2.0).max(0.0),
        );
        self.x = self.x.min(reach - x).max(-reach - x).min(slack).max(-slack);
        // Its children, a level down, are what comes next.
        let lowest = (self.height - f64::from(layout.height) * self.scale).min(0.0);
        self.y = self
            .y
            .min(self.height - 2.0 * EDGE * self.scale - y)
            .max(EDGE - y)
            .max(lowest)
            .min(0.0);
    }

    /// Zooms about a point, given from the middle of the top edge.
    pub fn zoom(&mut self, factor: f64, (x, y): (f64, f64)) {
        let factor = (self.scale * factor).clamp(0.02, 4.0) / self.scale;
        (self.x, self.y) = (x + (self.x - x) * factor, y + (self.y - y) * factor);
        (self.scale, self.is_zoomed) = (self.scale * factor, true);
    }

    /// Zooms about the node at `index`.
    pub fn zoom_on(&mut self, factor: f64, layout: &Layout, index: usize) {
        let spot = &layout.spots[index];
        self.zoom(
            factor,
            (self.x + f64::from(spot.x) * self.scale, self.y + f64::from(spot.y) * self.scale),
        );
        self.follow(layout, index);
    }

    /// Whether any of the box with these two nodes at its corners is in view, or nearly.
    pub fn sees_between(&self, a: &Spot, b: &Spot) -> bool {
        let overlaps = |a: i32, b: i32, offset: f64, margin: i32, length: f64| {
            let on_screen = |point: i32| offset + f64::from(point) * self.scale;
            on_screen(a.max(b) + margin) > 0.0 && on_screen(a.min(b) - margin) < length
        };
        overlaps(a.x, b.x, self.x + self.width / 2.0, b.width, self.width)
            && (self.is_overview() || overlaps(a.y, b.y, self.y, b.height, self.height))
    }

    pub fn is_overview(&self) -> bool {
        self.scale < OVERVIEW
    }

    /// For CSS, in whole numbers: writing fractions would add a good deal to the download.
    pub fn style(&self, layout: &Layout) -> String {
        let (y, stretch) = if self.is_overview() {
            (0.0, self.height / f64::from(layout.height))
        } else {
            (self.y, self.scale)
        };
        let [x, y, across, down] =
            [self.x + self.width / 2.0, y, self.scale * 1000.0, stretch * 1000.0]
                .map(|value| value as i32);
        format!("transform:translate({x}px,{y}px) scale(calc({across}/1000),calc({down}/1000))")
    }
}
