@echo off
rem ./run for Windows, with the same arguments. This only finds a Python that can run launch.py.
rem No path stands inside brackets, where a folder such as "sekundant (1)" would end the block.
setlocal DisableDelayedExpansion
if not exist "%~dp0launch.py" goto packed

rem Each is tried, since the python.exe that Windows comes with only points at the Store.
set "sekundant_python=py -3"
call :try
if "%errorlevel%"=="0" goto launch
set "sekundant_python=python"
call :try
if "%errorlevel%"=="0" goto launch
set "sekundant_python=python3"
call :try
if "%errorlevel%"=="0" goto launch
set sekundant_python=uv run --no-project --isolated --python 3.14
call uv --version >nul 2>&1 <nul
if not "%errorlevel%"=="0" goto missing

:launch
%sekundant_python% "%~dp0launch.py" %*
set "sekundant_status=%errorlevel%"
if "%sekundant_status%"=="0" exit /b 0

:failed
rem A double click gives no arguments, and its window would close before anyone read it.
if "%~1"=="" pause
exit /b %sekundant_status%

:try
call %sekundant_python% -c "import sys; sys.exit(sys.hexversion // 0x3080000 == 0)" >nul 2>&1 <nul
exit /b %errorlevel%

:packed
chcp 65001 >nul
echo Сначала распакуйте архив: правая кнопка мыши, «Извлечь все». Потом запустите run.bat из новой папки. 1>&2
echo Unpack the ZIP first: right-click it, "Extract All". Then start run.bat in the new folder. 1>&2
set "sekundant_status=2"
goto failed

:missing
chcp 65001 >nul
type "%~dp0docs\python-needed.txt" 1>&2
set "sekundant_status=2"
goto failed
