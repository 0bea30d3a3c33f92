<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.probe_desktop.Probe</id>
  <name>Probe Desktop</name>
  <summary>Hide a word, and uncover everyone else's</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Hide a word in your rack, and uncover everyone else's letter by letter. Two to six can play, at one
      screen, over a local network, or against the computer.
    </p>
    <p>This is an unofficial version of Probe, the 1964 game by Parker Brothers.</p>
  </description>
  <launchable type="desktop-id">probe-desktop.desktop</launchable>
  <provides>
    <binary>probe</binary>
    <mediatype>$mime_type</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
