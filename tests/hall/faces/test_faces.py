"""A person keeps a portrait or a photo, and a photo keeps nothing but its pixels."""

import random
import secrets
from base64 import b64encode
from contextlib import suppress
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.settings import Settings
from chaguan.hall.faces.messages import MAX_PHOTO_BYTES
from chaguan.hall.faces.photos import MAX_SIDE, SIDE, encoded_again
from chaguan.hall.faces.routes import CHANGES_OF_ONE
from chaguan.hall.store import backups, restoring
from tests.hall.harness import ThreadHall
from tests.hall.scenes import gather, refused

SECRET = "taken at home"


def picture(kind="JPEG", size=(90, 60), mode="RGB", **options):
    """Red on the left, and blue on the right."""
    image, file = Image.new("RGB", size, "blue"), BytesIO()
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    image.convert(mode).save(file, kind, **options)
    return file.getvalue()


def upload(person, file=None):
    return person.put("/api/me/photo", photo=b64encode(file or picture()).decode())["face"]


def fetch(person, face):
    return person.http.get(f"/api/photos/{face}")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(visitor, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.ImageDescription] = 6, SECRET
    extras = {"exif": exif, "comment": SECRET, "icc_profile": SECRET.encode()}
    person = visitor()
    reply = fetch(visitor(), upload(person, picture(kind, **extras) + SECRET.encode()))
    photo = Image.open(BytesIO(reply.content))
    assert (reply.headers["content-type"], photo.size) == ("image/jpeg", (SIDE, SIDE))
    assert SECRET.encode() not in reply.content
    assert [marker for marker, _ in photo.applist] == ["APP0"]  # JFIF's own
    assert photo.getpixel((220, 20))[0] > 200 > photo.getpixel((20, 220))[0]  # red is on top


@pytest.mark.parametrize("mode", ["1", "L", "P", "LA", "RGBA"])
def test_a_picture_may_be_in_any_mode(mode):
    assert Image.open(BytesIO(encoded_again(picture("PNG", mode=mode)))).mode == "RGB"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_damaged_picture_is_read_or_refused(kind):
    rng, whole = random.Random(1), picture(kind)
    for _ in range(40):
        damaged = bytearray(whole)
        damaged[rng.randrange(len(whole))] = rng.randrange(256)
        with suppress(ChaguanError):
            assert Image.open(BytesIO(encoded_again(bytes(damaged)))).size == (SIDE, SIDE)


def test_a_refused_photo_changes_nothing(visitor):
    person = visitor()
    face = upload(person)
    for reason, file in [
        ("not_a_picture", b"<svg xmlns='http://www.w3.org/2000/svg'/>"),
        ("not_a_picture", picture("GIF")),
        ("not_a_picture", picture()[:-200]),
        ("too_many_pixels", picture("PNG", (MAX_SIDE + 1, 2))),
        ("bad_request", bytes(MAX_PHOTO_BYTES + 1)),
    ]:
        with refused(reason):
            upload(person, file)
    with refused("bad_request"):
        person.put("/api/me/photo", photo="not base64")
    with refused("bad_request"):
        person.put("/api/me/portrait", portrait=face)
    assert person.get("/api/me")["face"] == face


def test_the_table_sees_a_new_face_and_the_old_photo_goes(visitor):
    owner, friend = gather([visitor(), visitor()])
    face = upload(friend.visitor)
    assert upload(friend.visitor) == face  # as after a lost reply
    assert [seat.get("face") for seat in owner.catch_up().room["seats"][:2]] == [None, face]
    friend.visitor.put("/api/me/portrait", portrait="pig")
    assert owner.catch_up().room["seats"][1]["face"] == "pig"
    assert fetch(owner.visitor, face).status_code == 404


def test_a_face_follows_a_guest_into_an_account_and_goes_with_it(visitor):
    credentials = {"username": secrets.token_hex(8), "password": "a long password"}
    visitor().post("/api/me/register", **credentials)
    first, second, other = visitor(), visitor(), visitor()
    kept, dropped = upload(first), upload(second)
    for guest in first, second:
        assert guest.post("/api/sign-in", **credentials)["face"] == kept
    assert [fetch(other, face).status_code for face in (kept, dropped)] == [200, 404]
    first.post("/api/me/delete", password=credentials["password"])
    assert fetch(other, kept).status_code == 404


def test_a_face_cannot_be_changed_without_end(visitor):
    person = visitor()
    for _ in range(CHANGES_OF_ONE.times):
        person.put("/api/me/portrait", portrait="cat")
    with refused("too_often"):
        upload(person)


def test_a_backup_holds_photos_and_phrases(hall, visitor, visitor_to, new_storage, tmp_path):
    person, restored = visitor(), ThreadHall(tmp_path / "new", **new_storage())
    face, phrases = upload(person), person.post("/api/me/phrases", text="来了")
    backups.back_up(Settings(**hall.settings), backup := tmp_path / "backup")
    restoring.restore(backup, Settings(**restored.settings))
    with restored:
        again = visitor_to(restored, cookies=person.http.cookies)
        assert (again.me["face"], again.get("/api/me/phrases")) == (face, phrases)
        assert fetch(again, face).content == fetch(person, face).content
