<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.muslin</groupId>
    <artifactId>muslin-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>muslin-formulas</artifactId>
  <description>The arithmetic of the physics, written once, and its emitters. Used at build time only.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>
</project>
