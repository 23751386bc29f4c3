@echo off
rem Starts Juicebench from its sources, building first if they have changed. Only the app writes to stdout.
setlocal DisableDelayedExpansion
set "root=%~dp0"
set "state=%root%.launcher"
set "bin="
if defined JAVA_HOME set "bin=%JAVA_HOME%\bin\"

if exist "%state%\SourceStamp.class" goto stamp
"%bin%javac" -d "%state%" "%root%scripts\SourceStamp.java" 1>&2 && goto stamp
echo error: Juicebench needs a JDK, version 17 or later, in JAVA_HOME or on the PATH. 1>&2
exit /b 1

:stamp
set "sources="
for /f "usebackq tokens=1-3" %%a in (`call "%bin%java" -cp "%state%" SourceStamp "%root%."`) do (
  set "sources=%%a"
  set "jdk=%%b"
  set "shares=%%c"
)
if not defined sources exit /b 1
set "app=%state%\app-%sources%"
if exist "%app%" goto run

echo Building Juicebench. The first time takes a few minutes. 1>&2
if exist "%state%\build" rmdir /s /q "%state%\build"
pushd "%root%"
call .\mvnw.cmd --batch-mode --quiet -Dlauncher --projects app --also-make package 1>&2 <nul
set "built=%errorlevel%"
popd
if "%built%"=="0" goto install
echo error: the build failed. 1>&2
exit /b 1

:install
pushd "%state%"
rem The folder of a copy that is still running cannot be moved, so it stays whole until a later build.
for /d %%d in (app-*) do move "%%d" build >nul 2>nul
copy /y build\juicebench-app\*.jar build\juicebench-app\dependency >nul
move build\juicebench-app\dependency "app-%sources%" >nul
rmdir /s /q build
popd

:run
rem Class data sharing: a command's first run on a JDK stores the classes that it loaded, and later runs start from those.
set "kind=window"
for %%k in (list params render trace save check flashes export apply bench) do if "%~1"=="%%k" set "kind=%%k"
for %%k in (-h --help -V --version) do if "%~1"=="%%k" set "kind=help"
set "archive=%app%\%kind%-%jdk%.jsa"
set "sharing=-XX:SharedArchiveFile"
if "%shares%"=="true" if not exist "%archive%" set "sharing=-XX:ArchiveClassesAtExit"

"%bin%java" "@%root%scripts\java-options" "%sharing%=%archive%" -cp "%app%\*;" juicebench.app.Main %*
exit /b %errorlevel%
