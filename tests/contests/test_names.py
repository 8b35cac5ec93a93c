import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaguan import ChaguanError
from chaguan.contests import read_names

NAMES = ["张三", "欧阳小明", "李四"]


@pytest.mark.parametrize(
    "text",
    [
        "张三\n欧阳小明\n李四",
        "\ufeff张三\r\n\r\n欧阳小明\u200b \r\n李四\r\n",
        "张三\r欧阳小明\r李四",
        "张三\u2028欧阳小明\u2028李四",
        "张三，欧阳小明、李四。",
        "张三; 欧阳小明,李四,",
        "张三 欧阳小明\u3000李四",
        "张 三  欧阳小明  李\u3000四",
        "张三\t欧阳小明\t李四",
        "报名：张三、欧阳小明、李四",
        "名单\n张三\n欧阳小明\n李四",
        "周六报名：\n张三\n欧阳小明\n李四",
        "1. 张三\n2、欧阳小明\n3）李四",
        "１．张三\n２．欧阳小明\n３．李四",
        "1.张三 2.欧阳小明 3.李四",
        "1.张三2.欧阳小明3.李四",
        "1 张三 2 欧阳小明 3 李四",
        "1张三\n2 欧阳小明\n(3)李四",
        "1号 张三\n2号：欧阳小明\n3 - 李四",
        "①张三②欧阳小明③李四",
        "一、张三\n二、欧阳小明\n三、李四",
        "- 张三\n• 欧阳小明\n@李四",
        "#接龙\n周六比赛，九点开始\n例 王五\n\n1. 张三 13800000000\n2. 欧阳小明\n3. 李四\n4. ",
        "1\t张三\t138-0000-0000\n2\t欧阳小明\t\n3\t李四\t13900000000",
        "报名表\n序号\t姓 名\t社区\n1\t张三\t东街\n2\t欧阳小明\t西街\n3\t李 四",
        'No.,Name,Club\n1,"张三",East\n2,欧阳小明,"West, upper"\n3,李四,',
        "No.;Name;Club\n1;张三;East\n2;欧阳小明;West\n3;李四;",
        "序号，姓名，社区\n1，张三，东街\n2，欧阳小明，西街\n3，李四，东街",
        "1,张三\n2,欧阳小明\n3,李四",
        "张三：13800000000\n欧阳小明: 139 0000 0000\n李四",
        "东街周六赛\n参赛人员\n张三\n欧阳小明\n李四",
        "名单\t\n序号\t选手姓名（必填）\n1\t张三\n2\t欧阳小明\n3\t李四",
        "昵称\t姓名\n小三\t张三\n阿明\t欧阳小明\n四哥\t李四",
        "序号\t姓名\t序号\t姓名\n1\t张三\t3\t李四\n2\t欧阳小明",
    ],
)
def test_a_list_reads_alike_however_it_is_written(text):
    assert read_names(text) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Mary Ann", "O'Neil", "Anne-Marie"],
        ["张三", "张三"],
        ["三婶", "Player 1", "Player 2", "=1+甲"],
    ],
)
@pytest.mark.parametrize("numbered", [False, True])
def test_names_are_kept_as_they_are(names, numbered):
    lines = [f"{at}. {name}" if numbered else name for at, name in enumerate(names, 1)]
    assert read_names("\n".join(lines)) == names


def test_a_stray_quotation_mark_swallows_no_names():
    assert read_names('"张三\n欧阳小明\n李四') == NAMES


def test_a_name_above_a_numbered_list_is_not_taken_for_its_title():
    assert read_names("张三\n2. 欧阳小明\n3. 李四") == NAMES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("张三\t东街\n李四\t西街", "'张三' and '东街' are in one row"),
        ("1,张三,东街\n2,李四,西街", "'张三' and '东街' are in one row"),
        (" \n1.\n2.\n", "no name"),
        ("张" * 50_001, "longer than 50000"),
    ],
    ids=["sheet", "csv", "empty", "long"],
)
def test_an_unclear_list_is_refused_with_the_reason(text, message):
    with pytest.raises(ChaguanError, match=message):
        read_names(text)


@given(st.text('1.、,，;\t\n\r "#:张三a①(\0') | st.text())
def test_any_text_gives_names_or_a_reason(text):
    try:
        names = read_names(text)
    except ChaguanError:
        return
    assert all(name and name == name.strip() for name in names)
