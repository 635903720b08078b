//! Which pieces to place, and how many.

use rookery::Piece;
use rookery::formats::reader::MAX_K;
use rookery::state::{Edit, Setup};
use yew::prelude::*;

use crate::context::{use_piece, use_store, use_text};
use crate::ui::button::Button;
use crate::ui::icon;
use crate::ui::stepper::Stepper;

#[derive(Properties, PartialEq)]
pub struct KStepperProps {
    pub setup: Setup,
    /// Whether queens can be chosen here.
    #[prop_or_default]
    pub offers_queens: bool,
    #[prop_or_default]
    pub on_invalid: Option<Callback<bool>>,
}

#[component]
pub fn KStepper(props: &KStepperProps) -> Html {
    let text = use_text();
    let store = use_store();
    let piece = use_piece();
    html! {
        <div class="k" onfocusout={store.callback(|_| Edit::Release)}>
            if props.offers_queens {
                <PieceSwitch />
            }
            <Stepper
                label={(text.answer.pieces)(piece)}
                value={props.setup.k}
                range={0..=props.setup.board.shorter_side()}
                most_typed={MAX_K}
                on_step={store.callback(Edit::SetK)}
                on_type={store.callback(Edit::TypeK)}
                on_invalid={props.on_invalid.clone()}
                test_id="k"
            />
        </div>
    }
}

#[component]
fn PieceSwitch() -> Html {
    let words = &use_text().editor;
    let store = use_store();
    let chosen = use_piece();
    html! {
        <div class="piece-switch" role="group" aria-label={words.piece}>
            for piece in [Piece::Rook, Piece::Queen] {
                <Button
                    key={piece as usize}
                    class="square"
                    label={(words.pieces)(piece)}
                    title={(words.pieces)(piece)}
                    pressed={piece == chosen}
                    on_click={store.callback(move |()| Edit::SetPiece(piece))}
                >
                    { icon::piece(piece) }
                </Button>
            }
        </div>
    }
}
