"""Faces and talk, as people use them."""

import random
from io import BytesIO

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.web.browsing import SIDEWAYS, UPRIGHT, Screen, button, dialog, words
from tests.web.rooms import NOTE_RECORDINGS, open_room, seats, start_with_bots

TINY = Screen(320, 568)
SAY = words("table.say")

COVERED = """() => [...document.querySelectorAll('[data-bubble]')].flatMap((bubble) => {
    const a = bubble.getBoundingClientRect();
    return [...document.querySelectorAll('.card, .tile, button')].filter((piece) => {
        const b = piece.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }).map((piece) => piece.className);
})"""


def bubbles(page):
    return page.locator("[data-bubble]")


def write(page, text):
    button(page, SAY).click()
    page.get_by_label("打字说").fill(text)
    button(page, "发送").click()
    expect(dialog(page, SAY)).to_be_hidden()


def test_lines_are_text_phrases_are_kept_and_a_mute_outlasts_a_reload(visit):
    owner = open_room(visit, UPRIGHT)
    friend = visit(owner.url, UPRIGHT, nickname="小李")
    write(owner, "<i>来了</i>")
    expect(bubbles(friend)).to_contain_text("<i>来了</i>")

    button(owner, SAY).click()
    expect(owner.get_by_text(words("talk.clip.plain_http"))).to_be_visible()
    owner.get_by_label("打字说").fill("侬快点")
    button(owner, "存为常用语").click()
    expect(button(owner, "侬快点")).to_be_visible()

    button(friend, SAY).click()
    friend.get_by_role("switch", name="屏蔽王阿姨").click()
    for page in owner, friend:
        page.reload()
        button(page, SAY).click()
    button(owner, "侬快点").click()
    expect(bubbles(owner)).to_contain_text("侬快点")
    button(friend, "请喝茶").click()
    expect(bubbles(friend).get_by_alt_text("请喝茶")).to_be_visible()
    expect(bubbles(friend)).to_have_count(1)


def test_a_held_clip_is_played_to_the_others_unless_it_is_cancelled(visit, hall):
    origin = f"http://127.0.0.1:{hall.port}"  # which browsers trust as they do HTTPS
    speaker = visit(f"{origin}/new", permissions=["microphone"])
    button(speaker, words("room.create")).click()
    expect(button(speaker, "准备")).to_be_visible()
    listener = visit(None)
    listener.add_init_script(NOTE_RECORDINGS)
    listener.goto(speaker.url)
    button(listener, "准备").click()  # a tap lets sound start

    def hold():
        button(speaker, "按住说话").hover()
        speaker.mouse.down()
        expect(speaker.get_by_text("还剩 13 秒")).to_be_visible()

    button(speaker, SAY).click()
    hold()
    speaker.mouse.move(5, 5)
    expect(button(speaker, "松开取消")).to_be_visible()
    speaker.mouse.up()
    hold()
    speaker.mouse.up()
    listener.wait_for_function("() => played.length")
    [clip] = listener.evaluate("played")
    assert 0.4 < clip["duration"] <= 15
    assert clip["peak"] > 0.05  # Chromium's fake microphone beeps
    button(listener, SAY).click()
    expect(listener.get_by_role("button", name="播放")).to_have_count(1)


@pytest.mark.parametrize("game", ["doudizhu", "wenling"])
def test_talk_covers_no_piece(visit, game):
    owner = open_room(visit, UPRIGHT, game=game)
    friend = visit(owner.url, UPRIGHT, nickname="小李")
    expect(button(friend, "准备")).to_be_visible()
    start_with_bots(owner, friend)
    expect(owner.locator(".card:visible, .tile:visible").first).to_be_visible()
    for screen in TINY, UPRIGHT, SIDEWAYS:
        owner.set_viewport_size(screen.size)
        text = f"{screen} 今天手气不错，打完这一圈我们就去吃夜宵"
        write(friend, text)
        expect(bubbles(owner).filter(has_text=text)).to_be_visible()
        owner.wait_for_function(f"() => !({COVERED})().length")
        expect(bubbles(owner).filter(has_text=text)).to_be_visible()


def test_a_large_photo_from_a_phone_becomes_an_upright_face(visit):
    photo, exif, file = Image.new("RGB", (4000, 3000), "blue"), Image.Exif(), BytesIO()
    photo.paste("red", (0, 0, 2000, 3000))
    photo.paste(
        Image.frombytes("L", (1000, 3000), random.Random(1).randbytes(3_000_000)), (1500, 0)
    )
    exif[ExifTags.Base.Orientation] = 6
    photo.save(file, "JPEG", exif=exif)
    owner = open_room(visit, TINY)
    friend = visit(owner.url, nickname="小李")

    def choose(content):
        with owner.expect_file_chooser() as chooser:
            button(owner, "用照片").click()
        chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": content})

    button(owner, "换头像").click()
    choose(b"no picture")
    expect(owner.get_by_role("alert")).to_have_text(words("face.errors.not_a_picture"))
    choose(file.getvalue())
    shown = seats(friend).first.locator("img[src*=photos]")
    stored = friend.evaluate(
        "async (src) => [...new Uint8Array(await (await fetch(src)).arrayBuffer())]",
        shown.get_attribute("src"),
    )
    face = Image.open(BytesIO(bytes(stored)))
    assert face.getpixel((230, 20))[0] > 200 > face.getpixel((20, 230))[0]  # red is on top
    button(owner, "狐狸").click()
    expect(seats(friend).first.locator("img[src*=fox]")).to_be_visible()
