package org.muslin.rigid;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.muslin.scene.Attachment;
import org.muslin.scene.Body;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Spring;
import org.muslin.scene.Strand;

/** What a scene's mechanism is made of. */
public final class Parts {
    public final Guides guides;

    /** The caller's, until a reset. */
    public final List<Hand> hands = new ArrayList<>();

    /** The scene's bodies, and then its strands' segments. */
    final List<Mover> movers = new ArrayList<>();

    final List<Unknown> unknowns = new ArrayList<>();
    final List<Obstacle> obstacles = new ArrayList<>();
    final List<FreeBody> bodies = new ArrayList<>();
    final List<Chain> chains = new ArrayList<>();
    final List<Link> links = new ArrayList<>();
    final List<Node> nodes = new ArrayList<>();
    final List<Ringing> ringings = new ArrayList<>();
    final List<Site.Guided> guided = new ArrayList<>();

    private final Clock clock;
    private final Scene scene;

    Parts(Clock clock, Scene scene) {
        this.clock = clock;
        this.scene = scene;
        guides = new Guides(scene);
        int object = scene.cloths().size();
        for (Body body : scene.bodies()) add(body, object++);
        for (Strand strand : scene.strands()) add(strand, object++);
        scene.springs().forEach(this::add);
        for (int i = 0; i < nodes.size(); i++) nodes.get(i).index = i;
    }

    private void add(Body body, int object) {
        if (!body.free()) {
            obstacles.add(new Obstacle(clock, body, object, scene.contactOf(body), guides.track(movers.size())));
            movers.add(obstacles.get(obstacles.size() - 1));
            return;
        }
        FreeBody free = FreeBody.of(clock, scene, body, object);
        bodies.add(free);
        movers.add(free);
        unknowns.add(free);
        nodes.addAll(List.of(free.first, free.second));
        ringings.add(free.ringing);
    }

    private void add(Strand strand, int object) {
        Chain chain = new Chain(clock, scene, strand, object);
        for (Pin pin : strand.pins()) {
            if (scene.pulls(pin)) {
                chain.pin(pin, start -> onBody(pin.follow().orElseThrow(), start));
            } else {
                Guide guide = guides.add(pin, strand.points(), strand.select(pin.selection()));
                chain.pin(pin, start -> guided(guide, start));
            }
        }
        chains.add(chain);
        movers.addAll(chain.segments);
        unknowns.addAll(chain.segments);
        nodes.addAll(chain.nodes);
        links.addAll(chain.links);
        ringings.add(chain.ringing);
    }

    /** One with an end on cloth is the cloth solver's. */
    private void add(Spring spring) {
        Attachment from = Attachment.of(scene, spring.from());
        Attachment to = Attachment.of(scene, spring.to());
        if (from.kind() == Attachment.Kind.CLOTH || to.kind() == Attachment.Kind.CLOTH) return;
        double mass = from.reducedMass(to);
        double damping = spring.dampingFor(mass);
        List<Site> ends = List.of(site(from), site(to));
        ends.forEach(end -> end.mover().ifPresent(mover -> mover.hang(spring.stiffness(), damping, mass)));
        double length = spring.length().orElse(from.start().distance(to.start()));
        links.add(new Link(clock, ends.get(0), ends.get(1), spring.stiffness(), damping, length));
    }

    /** For anything but cloth. Call it before the first step. */
    public Site site(Attachment end) {
        return switch (end.kind()) {
            case BODY -> onBody(scene.bodies().get(end.object()).name(), end.start());
            case STRAND -> chains.get(end.object()).site(end.vertex());
            default -> guided(guides.ground, end.start());
        };
    }

    public Site onBody(String name, Vector3dc start) {
        if (!(movers.get(scene.bodies().indexOf(scene.body(name))) instanceof FreeBody body)) {
            return guided(guides.body(name), start);
        }
        body.attach();
        return body.site(start);
    }

    private Site guided(Guide guide, Vector3dc start) {
        guided.add(new Site.Guided(clock, guide.carry(start)));
        return guided.get(guided.size() - 1);
    }

    public boolean anyFree() {
        return !unknowns.isEmpty();
    }

    public int moverCount() {
        return movers.size();
    }

    /** The scene's bodies come first, and then its strands' segments. */
    public Mover mover(int index) {
        return movers.get(index);
    }

    public int indexOf(Mover mover) {
        return movers.indexOf(mover);
    }

    public Chain chain(int strand) {
        return chains.get(strand);
    }
}
