package org.muslin.benchmarks;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Backend;
import org.muslin.backend.Backend.Buffer;
import org.muslin.backend.Column;
import org.muslin.backend.Effort;
import org.muslin.backend.Kernel;

/** Stands before a backend, and adds up the time, arithmetic and bytes of each kernel's launches. */
final class StageClock implements InvocationHandler {
    static final class Account {
        double millis;
        double operations;
        double bytes;
    }

    final Map<String, Account> accounts = new HashMap<>();
    /** Counting reads buffers, so it has a run of its own, in which times mean nothing. */
    boolean counting;

    private final Backend backend;
    private float[] numbers = new float[0];

    StageClock(Backend backend) {
        this.backend = backend;
    }

    Backend backend() {
        return (Backend) Proxy.newProxyInstance(Backend.class.getClassLoader(), new Class<?>[] {Backend.class}, this);
    }

    @Override
    @SuppressWarnings("unchecked") // by the method's signature
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        Object result;
        try {
            result = method.invoke(backend, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
        if (!(result instanceof Backend.Stage stage)) return result;
        if (arguments[0] instanceof Kernel kernel) return watch(stage, kernel, (List<Buffer<float[]>>) arguments[1]);
        int width = (Integer) arguments[1];
        Account account = accounts.computeIfAbsent("Reductions", name -> new Account());
        return timed(stage, account, (from, to) -> {
            account.operations += (double) to * width;
            account.bytes += (double) to * width * Float.BYTES;
        });
    }

    private Backend.Stage watch(Backend.Stage stage, Kernel kernel, List<Buffer<float[]>> columns) {
        Account account = accounts.computeIfAbsent(kernel.label(), name -> new Account());
        return timed(stage, account, (from, to) -> {
            if (from >= to || shut(kernel, columns)) return;
            for (Effort effort : kernel.efforts()) {
                double times = effort.counts() < 0 ? to - from : sum(columns.get(effort.counts()), from, to);
                account.operations += times * effort.operations();
                account.bytes += times * effort.words() * Float.BYTES;
            }
        });
    }

    private boolean shut(Kernel kernel, List<Buffer<float[]>> columns) {
        int gate = kernel.gate();
        return gate >= 0 && sum(columns.get(kernel.columns().indexOf(Column.TOTALS)), gate, gate + 1) != 0;
    }

    private double sum(Buffer<float[]> column, int from, int to) {
        if (numbers.length < to) numbers = new float[to];
        column.read(numbers, to);
        double sum = 0;
        for (int row = from; row < to; row++) sum += numbers[row];
        return sum;
    }

    private Backend.Stage timed(Backend.Stage stage, Account account, Backend.Stage count) {
        return (from, to) -> {
            if (counting) count.run(from, to);
            long start = System.nanoTime();
            stage.run(from, to);
            backend.finish();
            account.millis += Timing.millisSince(start);
        };
    }
}
