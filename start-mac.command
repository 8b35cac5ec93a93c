#!/bin/sh
# Double-click this on a Mac to open the hall. It works in a Linux terminal too.
cd "$(dirname "$0")" || exit

if [ ! -f scripts/start.py ]; then
    echo "请把这个文件留在解压出来的茶馆文件夹里。"
    echo "Keep this file in the unpacked Chaguan folder."
    exit 1
fi

# 3.13 comes first, as an Intel Mac takes no newer one.
for python in python3.13 python3.14 python3.15 python3.12 python3.11 python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" scripts/start.py "${@:---ask}"
    fi
done

echo "还缺 Python 3.11 或更新的版本。请到 https://www.python.org/downloads/ 安装 3.13，再双击一次。"
echo "Python 3.11 or newer is missing. Install 3.13 from https://www.python.org/downloads/ and try again."
exit 1
