@echo off
rem Starts Muslin. JAVA_HOME picks the JDK, and MUSLIN_JAVA_OPTS adds JVM options.
setlocal
set "MUSLIN_JAVA=java"
if defined JAVA_HOME set "MUSLIN_JAVA=%JAVA_HOME%\bin\java"
"%MUSLIN_JAVA%" --enable-native-access=ALL-UNNAMED --version >nul 2>&1
if errorlevel 1 (
  echo muslin: found no Java 17 or newer. Install it, or set JAVA_HOME. 1>&2
  exit /b 1
)
"%MUSLIN_JAVA%" "@%~dp0muslin.options" %MUSLIN_JAVA_OPTS% -jar "%~dp0muslin-cli.jar" %*
exit /b %errorlevel%
