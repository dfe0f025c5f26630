package org.muslin.cli;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.muslin.backend.Backend;
import org.muslin.backend.DeviceException;
import org.muslin.backend.Processor;
import org.muslin.backend.ProcessorProvider;
import org.muslin.cpu.CpuProcessor;

/** The CPU posing as a GPU, which is lost once a file exists. */
public final class LosingGpu implements ProcessorProvider, Processor {
    private static Path omen = Path.of("");

    /** Installs it for as long as some work takes. */
    static <T> T during(Path scratch, Path lostOnce, Supplier<T> work) throws IOException {
        omen = lostOnce;
        Path services = Files.createDirectories(scratch.resolve("driver/META-INF/services"));
        Files.writeString(services.resolve(ProcessorProvider.class.getName()), LosingGpu.class.getName());
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader more =
                new URLClassLoader(new URL[] {scratch.resolve("driver").toUri().toURL()}, usual)) {
            Thread.currentThread().setContextClassLoader(more);
            return work.get();
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    @Override
    public List<Processor> processors() {
        return List.of(this);
    }

    @Override
    public String id() {
        return "opencl:99";
    }

    @Override
    public String name() {
        return "a loose GPU";
    }

    @Override
    public boolean gpu() {
        return true;
    }

    @Override
    public Backend open() {
        Backend cpu = new CpuProcessor(1).open();
        return (Backend) Proxy.newProxyInstance(
                Backend.class.getClassLoader(), new Class<?>[] {Backend.class}, (proxy, method, arguments) -> {
                    Object result = method.invoke(cpu, arguments);
                    return method.getName().equals("reduction") ? losing((Backend.Stage) result) : result;
                });
    }

    private static Backend.Stage losing(Backend.Stage stage) {
        return (from, to) -> {
            if (Files.exists(omen)) throw new DeviceException("it fell off the bus");
            stage.run(from, to);
        };
    }
}
