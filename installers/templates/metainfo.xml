<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@APP_ID@</id>
  <name>qtmines</name>
  <summary>@SUMMARY@</summary>
  <description>
    <p>
      qtmines is a Minesweeper that is exact under a speed player's hands, and plays as well by
      keyboard as by mouse. It has mods, themes, statistics and replays.
    </p>
  </description>
  <launchable type="desktop-id">qtmines.desktop</launchable>
  <provides>
    <binary>qtmines</binary>
    <binary>qtmines-cli</binary>
    @MEDIA_TYPES@
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
