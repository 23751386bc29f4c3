<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>juicebench</groupId>
    <artifactId>juicebench-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>juicebench-scenes</artifactId>
  <description>Parameters, the scene contract, playback, and the scenes with their art.</description>

  <properties>
    <!-- These tests are many, and need no display. -->
    <forkCount>2</forkCount>
    <!-- They compute for long enough to gain from the optimising compiler. -->
    <test.compiler>-XX:TieredStopAtLevel=4</test.compiler>
  </properties>

  <dependencies>
    <dependency>
      <groupId>juicebench</groupId>
      <artifactId>juicebench-effects</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>juicebench</groupId>
      <artifactId>juicebench-shaders</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.dyn4j</groupId>
      <artifactId>dyn4j</artifactId>
      <version>6.0.0</version>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-${bullet.platform}</artifactId>
      <version>${bullet.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-${bullet.platform}</artifactId>
      <version>${bullet.version}</version>
      <classifier>SpRelease</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>3.3.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
      <version>2.22.0</version>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
      <version>4.18</version>
    </dependency>
  </dependencies>
</project>
