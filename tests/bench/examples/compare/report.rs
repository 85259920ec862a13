//! The figures and the targets, as Markdown tables.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use crate::scenario::Scenario::{
    self, Baseline, FlatOut, MoreRooms, MoreSeats, MoreStored, Paced, Soak,
};
use crate::scenario::Workload;
use crate::server::Contender::{self, Colyseus, ColyseusDefaults, Wheelhouse};
use crate::trial::Figures;

type Figure = fn(&Figures) -> f64;

const CPU: Figure = |figures| figures.cpu_micros_an_action;
const P99: Figure = |figures| figures.p99_ms;
const AT_REST: Figure = |figures| figures.mib_at_rest;
const A_CONNECTION: Figure = |figures| figures.kib_a_connection;
const START_UP: Figure = |figures| figures.start_up_ms;

/// A heading, its figure, and the decimals to show.
const COLUMNS: [(&str, Figure, usize); 9] = [
    ("Actions/s", |figures| figures.actions_a_second, 0),
    ("CPU µs an action", CPU, 0),
    ("Busy %", |figures| figures.busy_percent, 0),
    ("p50 ms", |figures| figures.p50_ms, 1),
    ("p99 ms", P99, 1),
    ("p99.9 ms", |figures| figures.p999_ms, 1),
    ("MiB at rest", AT_REST, 1),
    ("KiB a connection", A_CONNECTION, 1),
    ("Start-up ms", START_UP, 0),
];

/// Two runs of the same thing can differ by this factor, so "does not grow" allows for it.
const NOISE: f64 = 1.3;
const FLAT_MEMORY_PERCENT: f64 = 5.0;

#[derive(Default)]
pub struct Report {
    rows: BTreeMap<(Scenario, Contender), Row>,
}

struct Row {
    workload: Workload,
    /// Never empty.
    repeats: Vec<Figures>,
}

impl Report {
    pub fn add(
        &mut self,
        scenario: Scenario,
        contender: Contender,
        workload: Workload,
        figures: Figures,
    ) {
        let row = self.rows.entry((scenario, contender));
        row.or_insert(Row { workload, repeats: Vec::new() }).repeats.push(figures);
    }

    pub fn errors(&self) -> usize {
        self.rows.values().map(Row::errors).sum()
    }

    fn write_figures(&self, out: &mut Formatter) -> fmt::Result {
        let headings = COLUMNS.map(|(heading, ..)| heading).join(" | ");
        writeln!(out, "| Scenario | Rooms × seats | Stored | Server | {headings} | Errors |")?;
        writeln!(out, "|---|---|--:|---|{}", "--:|".repeat(COLUMNS.len() + 1))?;
        for ((scenario, contender), row) in &self.rows {
            let Workload { rooms, seats, stored, .. } = row.workload;
            write!(out, "| {scenario} | {rooms} × {seats} | {stored} | {contender} |")?;
            for (_, figure, decimals) in COLUMNS {
                write!(out, " {:.decimals$} |", row.median(figure))?;
            }
            writeln!(out, " {} |", row.errors())?;
        }
        Ok(())
    }

    /// A target whose trials were not run is left out.
    fn write_targets(&self, out: &mut Formatter) -> fmt::Result {
        let median = |scenario, contender, figure| {
            self.rows.get(&(scenario, contender)).map(|row| row.median(figure))
        };
        let ours = |scenario, figure| median(scenario, Wheelhouse, figure);
        let against = |rival, scenario, figure| {
            Some(ours(scenario, figure)? / median(scenario, rival, figure)?)
        };
        let growth = |scenario, figure| Some(ours(scenario, figure)? / ours(Baseline, figure)?);
        let soak_errors = self.rows.get(&(Soak, Wheelhouse)).map(|row| row.errors() as f64);
        let soak_growth = ours(Soak, |figures| figures.memory_growth_percent);
        let targets = [
            ("CPU an action flat out, × Colyseus's", against(Colyseus, FlatOut, CPU), 1.0),
            ("CPU an action paced, × Colyseus's", against(Colyseus, Paced, CPU), 0.5),
            (
                "p99 paced, × Colyseus's with its defaults",
                against(ColyseusDefaults, Paced, P99),
                0.25,
            ),
            ("KiB a connection, paced", ours(Paced, A_CONNECTION), 16.0),
            ("MiB at rest", ours(Paced, AT_REST), 22.0),
            ("Errors in the soak", soak_errors, 0.0),
            ("Memory growth over the soak's second half, %", soak_growth, FLAT_MEMORY_PERCENT),
            ("CPU an action with ten times the rooms, ×", growth(MoreRooms, CPU), NOISE),
            ("CPU an action with ten times the seats, ×", growth(MoreSeats, CPU), 10.0),
            ("CPU an action with ten times the stored rooms, ×", growth(MoreStored, CPU), NOISE),
            ("Start-up with ten times the stored rooms, ×", growth(MoreStored, START_UP), NOISE),
        ];
        writeln!(out, "| Wheelhouse | Measured | Target, at most | |\n|---|--:|--:|---|")?;
        for (name, measured, most) in targets {
            if let Some(measured) = measured {
                let verdict = if measured <= most { "met" } else { "missed" };
                writeln!(out, "| {name} | {measured:.2} | {most} | {verdict} |")?;
            }
        }
        Ok(())
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.write_figures(out)?;
        writeln!(out)?;
        self.write_targets(out)
    }
}

impl Row {
    fn median(&self, figure: Figure) -> f64 {
        let mut values: Vec<_> = self.repeats.iter().map(figure).collect();
        values.sort_by(f64::total_cmp);
        values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
    }

    fn errors(&self) -> usize {
        self.repeats.iter().map(|figures| figures.errors).sum()
    }
}
