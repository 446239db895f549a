"""The pictures of docs/playing.md, docs/games.md, docs/rows-and-queen.md and docs/teaching.md."""

from build_scripts.pictures.studio import posed_window, save_picture


def main() -> None:
    for name, scheme, code, keys in (
        ("play-strip", "dark", "ls1:1-2-k:20:6:perfect:6-1", "lwhh"),
        ("play-nim", "light", "ls1:nim:3+5+7:perfect", "wlhh"),
        ("play-queen", "light", "ls2:wythoff:11+9:normal:perfect", "lhh"),
        ("play-knight", "dark", "ls3:knight:8+7:normal:perfect", "whh"),
        ("play-split", "light", "ls3:take-or-split:2+5:perfect", "whh"),
        ("play-daisy", "light", "ls2:daisy:13:normal:two:1.1", "w"),
        ("review", "light", "ls1:bash:14:3:perfect:1-1-3-1-2-2-1-3", "r"),
    ):
        with posed_window(1100, 700, scheme) as driver:
            driver.window.documents.open_code(code)
            driver.type_keys(keys)
            save_picture(driver.window, name)
    with posed_window(1280, 2090) as driver:
        driver.window.play.commands.all_games.trigger()
        save_picture(driver.window, "gallery")
    with posed_window(1024, 768) as driver:
        window = driver.window
        window.documents.open_code("ls1:count-to-100:100:10:two:1-7-4-3-8-4")
        window.controller.set_names("Owls", "Foxes")
        window.projector.action.trigger()
        driver.wait_until(lambda: window.size() == window.screen().size(), "the screen is filled")
        window.resize(1024, 768)
        driver.type_keys("l")
        save_picture(window, "projector")


if __name__ == "__main__":
    main()
