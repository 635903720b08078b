use proptest::prelude::*;

use super::{FewestFirst, Forecast, tasks};
use crate::dfs::{Queens, count_with};
use crate::job::finish;
use crate::testing::{boards, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    /// The planner would give most of these boards to the other search.
    #[test]
    fn fewest_first_agrees_with_the_plain_search_however_it_is_dealt(board in boards(9), k in 0..=9_usize, helpers in 1..=2_usize) {
        let forecast = Forecast { is_fewest_first: true, cost: 1e6 };
        let shares = tasks(&board, k..=k, forecast, helpers).into_iter().map(|task| finish(async |pace| task.run(pace).await)[k]);
        prop_assert_eq!(shares.sum::<u64>(), count_with(Queens::default(), &board, k));
    }

    #[test]
    fn the_forecast_for_fewest_first_is_near_the_truth(board in boards(9), k in 0..=9_usize) {
        let forecast = finish(async |pace| FewestFirst::cost(&board, k, f64::MAX, pace).await).unwrap();
        let mut search = FewestFirst::new(&board, k);
        let mut effort = 0.0;
        while search.advance() != super::Halt::Ended {
            effort += search.take_effort() as f64;
        }
        effort += search.take_effort() as f64;
        prop_assert!((effort / 3.0..=effort * 3.0).contains(&forecast), "{forecast} for {effort}");
    }
}
