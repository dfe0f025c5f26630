<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.muslin</groupId>
    <artifactId>muslin-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>muslin-benchmarks</artifactId>
  <description>Benchmarks of scenes, stages and peers. Run them with java -jar benchmarks/target/muslin-benchmarks.jar.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <!-- The Arm binary of 23.1.0 needs SVE, which many Arm processors lack. -->
    <bullet.version>22.0.3</bullet.version>
    <!-- As in core: the Vector API is hidden from a release, and JDK 17 always warns of it. -->
    <maven.compiler.release />
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <lint.failOnWarning>false</lint.failOnWarning>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.muslin</groupId>
      <artifactId>muslin-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.muslin</groupId>
      <artifactId>muslin-opencl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.muslin</groupId>
      <artifactId>muslin-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-Linux64</artifactId>
      <version>${bullet.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-Linux64</artifactId>
      <version>${bullet.version}</version>
      <classifier>SpRelease</classifier>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-Linux_ARM64</artifactId>
      <version>${bullet.version}</version>
      <classifier>SpRelease</classifier>
    </dependency>
  </dependencies>

  <build>
    <finalName>${project.artifactId}</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>org.muslin.benchmarks.Main</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
