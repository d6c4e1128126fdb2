"""The program's entry. It imports nothing until an interrupt can be caught."""


def main() -> None:
    try:
        from paperlens.commands.memory import collect_rarely

        collect_rarely()
        from paperlens.cli.main import main as run

        run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
