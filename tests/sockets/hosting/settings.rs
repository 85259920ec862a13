//! Flags, the environment and the settings file.

use super::operator::{Operator, assert_names, succeeds};

#[test]
fn a_flag_beats_the_environment_which_beats_the_file_which_beats_the_default() {
    let operator = Operator::new();
    operator.write("w.toml", "data = 'by-file'");
    let (variable, file) = ([("WHEELHOUSE_DATA", "by-variable")], ["--config", "w.toml"]);
    let uses = |folder: &str, server: &mut _| {
        assert!(!operator.path(folder).exists());
        operator.start(server);
        assert!(operator.path(folder).join("wheelhouse.db").exists(), "{folder}");
    };

    uses("by-flag", operator.server(&file).args(["--data", "by-flag"]).envs(variable));
    uses("by-variable", operator.server(&file).envs(variable));
    uses("by-file", &mut operator.server(&file));
    uses("data", &mut operator.server(&[]));
}

#[test]
fn a_switch_that_the_file_turns_on_can_be_turned_off() {
    let operator = Operator::new();
    operator.write("w.toml", "no-rate-limits = true");
    let is_on = |server: &mut _| {
        operator.start(server);
        operator.log().contains("--no-rate-limits is for tests")
    };
    let server = || operator.server(&["--config", "w.toml"]);

    assert!(is_on(&mut server()));
    assert!(!is_on(server().env("WHEELHOUSE_NO_RATE_LIMITS", "0")));
    assert!(!is_on(server().arg("--no-rate-limits=false")));
}

#[test]
fn a_file_saved_by_notepad_reads_like_a_clean_one() {
    let operator = Operator::new();
    let lines = [
        "\u{feff}public_url = \"https://games.example.org/wheel\" # the tunnel",
        "trusted-proxies = [\"127.0.0.1\",",
        "  \"10.0.0.0/8\"]",
        "ping-seconds = 7.5",
    ];
    operator.write("w.toml", &lines.join("\r\n"));

    let mut server = operator.start(&mut operator.server(&["--config", "w.toml"]));

    assert!(server.paragraph().ends_with("https://games.example.org/wheel/"));
}

#[test]
fn a_bad_variable_stops_the_start_and_is_named() {
    let operator = Operator::new();
    for (variable, value, hint) in [
        ("WHEELHOUSE_PUBLICURL", "https://example.org", "Did you mean WHEELHOUSE_PUBLIC_URL?"),
        ("WHEELHOUSE_PORT", "9000", "no such setting"),
        ("WHEELHOUSE_LISTEN", "9000", "such as 0.0.0.0:8080"),
        ("WHEELHOUSE_MAX_SEATS", "-1", "\"-1\" is not valid"),
        ("WHEELHOUSE_LOG_LEVEL", "loud", "error, warn, info, debug"),
        ("WHEELHOUSE_TRUSTED_PROXIES", "127.0.0.1, nginx", "a range such as"),
    ] {
        let refusal = operator.refusal(operator.server(&[]).env(variable, value));
        assert_names(&refusal, &[&format!("environment variable {variable}:"), hint]);
    }
}

#[test]
fn a_bad_file_stops_the_start_and_is_named_with_its_key() {
    let operator = Operator::new();
    let refusal = || operator.refusal(&mut operator.server(&["--config", "w.toml"]));
    assert_names(&refusal(), &["settings file w.toml", "No such file"]);
    for (text, fault) in [
        ("max-seets = 9", "`max-seets`: there is no such setting. Did you mean max-seats?"),
        ("max-seats = 0", "`max-seats`: \"0\" is not valid"),
        ("max-seats = [1, 2]", "`max-seats`: expected one value"),
        ("max-seats = 1\nmax_seats = 2", "`max-seats` is set twice"),
        ("[limits]\nmax-seats = 9", "`[limits]`: settings go at the top level"),
        ("config = 'other.toml'", "cannot name another"),
        ("\ndata = my folder", "line 2"),
    ] {
        operator.write("w.toml", text);
        assert_names(&refusal(), &["settings file w.toml", fault]);
    }
}

#[test]
fn a_bad_flag_stops_the_start_and_is_named() {
    for flag in ["--max-seets", "--max-seats"] {
        let output = Operator::new().server(&[flag, "0"]).output().unwrap();
        assert!(!output.status.success());
        assert_names(&String::from_utf8_lossy(&output.stderr), &[flag]);
    }
}

#[test]
fn variables_that_compose_leaves_empty_or_kubernetes_adds_are_not_settings() {
    let operator = Operator::new();
    operator.write("w.toml", "data = 'by-file'");

    operator.start(operator.server(&["--config", "w.toml"]).envs([
        ("WHEELHOUSE_DATA", ""),
        ("WHEELHOUSE_PUBLIC_URL", ""),
        ("WHEELHOUSE_SERVICE_HOST", "10.96.0.7"),
        ("WHEELHOUSE_SERVICE_PORT_HTTP", "80"),
        ("WHEELHOUSE_PORT", "tcp://10.96.0.7:80"),
        ("WHEELHOUSE_PORT_80_TCP_ADDR", "10.96.0.7"),
        ("WHEELHOUSE_METRICS_SERVICE_HOST", "10.96.0.8"),
        ("WHEELHOUSE_METRICS_PORT", "tcp://10.96.0.8:80"),
        ("WHEELHOUSE_BIN", "target/release/wheelhouse"),
    ]));

    assert!(operator.path("by-file/wheelhouse.db").exists());
}

#[test]
fn backup_and_health_find_the_server_by_flag_variable_or_file() {
    let operator = Operator::new();
    operator.write("etc/w.toml", "listen = '127.0.0.1:0'\ndata = 'rooms'\nmax-seats = 9");
    let server = operator.start(&mut operator.wheelhouse(&["serve", "--config", "etc/w.toml"]));
    let address = server.address.to_string();
    operator.write("etc/w.toml", &format!("listen = '{address}'\ndata = 'rooms'\nmax-seats = 9"));

    for (command, flag, variable, value) in [
        ("health", "--listen", "WHEELHOUSE_LISTEN", &*address),
        ("health", "--config", "WHEELHOUSE_CONFIG", "etc/w.toml"),
        ("backup copy.db", "--data", "WHEELHOUSE_DATA", "etc/rooms"),
        ("backup copy.db", "--config", "WHEELHOUSE_CONFIG", "etc/w.toml"),
    ] {
        let command = || {
            let _none_yet = std::fs::remove_file(operator.path("copy.db"));
            operator.wheelhouse(&command.split(' ').collect::<Vec<_>>())
        };
        succeeds(command().args([flag, value]));
        succeeds(command().env(variable, value));
    }
}

#[test]
fn the_other_commands_do_not_read_the_settings() {
    let operator = Operator::new();
    operator.write("pack.csv", "category,answer\nPhrase,Break the ice\n");
    let mut check = operator.wheelhouse(&["packs", "check", "pack.csv"]);

    succeeds(check.env("WHEELHOUSE_CONFIG", "missing.toml"));
}
