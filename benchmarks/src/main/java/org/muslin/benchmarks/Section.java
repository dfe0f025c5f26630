package org.muslin.benchmarks;

import java.io.IOException;
import java.util.Locale;

/** What the command can measure. Each section stands alone, and gives one table. */
enum Section {
    SWING(Peers::swing),
    VBD(PlainVbd::measure),
    SCENES(Peers::scenes),
    CONTACT(Scaling::contact),
    GROWTH(Scaling::growth),
    SIZES(Scaling::sizes),
    MILLION(Scaling::million),
    OPENCL(OnDevice::speed),
    TRAFFIC(OnDevice::traffic),
    LATENCY(Latency::measure),
    STAGES(Roofline::measure);

    private interface Measurement {
        void run(Options options, Figures figures) throws IOException;
    }

    @SuppressWarnings("ImmutableEnumChecker") // each is a static method
    private final Measurement measurement;

    Section(Measurement measurement) {
        this.measurement = measurement;
    }

    void measure(Options options, Figures figures) throws IOException {
        measurement.run(options, figures);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
