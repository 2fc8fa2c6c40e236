//! The first page of `--help`, which lists the commands in groups.

/// Each heading with its commands, in the order in which a newcomer needs them.
const GROUPS: [(&str, &[&str]); 5] = [
    (
        "Equity",
        &[
            "simulate",
            "unroll",
            "hands",
            "next",
            "breakdown",
            "graph",
            "flops",
            "query",
        ],
    ),
    ("Ranges", &["count", "list", "rank", "ordering", "ranges"]),
    ("Played hands and studies", &["review", "rollout"]),
    ("Rule files", &["rules", "match"]),
    (
        "Scripts and setup",
        &["batch", "spots", "info", "completions", "man"],
    ),
];

/// The columns of the longest name, `completions`.
const NAME_WIDTH: usize = 11;

/// Clap has one heading for all commands, so their list goes into its template as text.
pub fn with_grouped_commands(program: clap::Command) -> clap::Command {
    let styles = program.get_styles();
    let (header, literal) = (styles.get_header(), styles.get_literal());

    let mut lines = vec!["{about}\n\n{usage-heading} {usage}".to_owned()];
    for (heading, names) in GROUPS {
        lines.push(format!("\n{header}{heading}:{header:#}"));
        for &name in names {
            let command = program
                .find_subcommand(name)
                .expect("a group names commands");
            let about = command.get_about().expect("every command is described");
            lines.push(format!("  {literal}{name:NAME_WIDTH$}{literal:#}  {about}"));
        }
    }
    lines.push(format!(
        "\n{header}Options:{header:#}\n{{options}}{{after-help}}"
    ));
    program.help_template(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use crate::cli::program::grammar;

    #[test]
    fn the_help_lists_every_command_once() {
        let help = grammar().render_help().to_string();
        for command in grammar().get_subcommands() {
            let start = format!("\n  {} ", command.get_name());
            let (commands, _examples) = help.split_once("Options:").unwrap();
            assert_eq!(commands.matches(&start).count(), 1, "{start}");
        }
    }
}
