<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-laststone">
    <comment>Last Stone game</comment>
    <comment xml:lang="zh_CN">Last Stone 对局</comment>
    <sub-class-of type="application/json"/>
    <icon name="laststone"/>
    <glob pattern="*.laststone"/>
  </mime-type>
</mime-info>
