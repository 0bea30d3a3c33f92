<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime_type">
    <comment>Probe game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="probe-desktop"/>
    <glob pattern="*.probe"/>
  </mime-type>
</mime-info>
