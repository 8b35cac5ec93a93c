@echo off
rem Double-click this on Windows to open the hall. The next line lets the rest be UTF-8.
chcp 65001 >nul
setlocal
pushd "%~dp0"
if not exist scripts\start.py goto packed

rem Without Python, "python" is a stub of the Microsoft Store, which fails this check.
for %%P in ("py -3.13" "py -3" "python") do (
    %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "PYTHON=%%~P" && goto found
)
echo 还缺 Python 3.11 或更新的版本。请到 https://www.python.org/downloads/ 安装 64 位的 3.13，再双击一次。
echo Python 3.11 or newer is missing. Install 64-bit 3.13 from https://www.python.org/downloads/ and try again.
goto failed

:packed
echo 请先把压缩包全部解压，再双击解压出来的这个文件。
echo Extract the whole archive first, and double-click this file there.
goto failed

:found
if "%~1"=="" (%PYTHON% scripts\start.py --ask) else %PYTHON% scripts\start.py %*
if %errorlevel% equ 0 exit /b 0

:failed
pause
exit /b 1
