package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Gradients.cycleKernel;
import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Link;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.Twist;

/**
 * The coarse levels of the V-cycle. A level is a network of rigid clusters, held to the ground by their members' inertia
 * and contacts, and to each other by elastic joints. A joint acts on relative motion only, so at every level a rigid
 * motion costs exactly its inertia. Members follow a blend of the nearby clusters, which keeps a bend smooth.
 */
final class Clusters {
    private static final Domain CLUSTER = Domain.rows("cluster");
    /** What a cluster moves, with a weight: vertices and edges at the first level, and clusters above it. */
    private static final Domain MEMBER = Domain.entries("member");

    private static final Domain MEMBER_EDGE = Domain.entries("memberEdge");
    /** The same pairs, from the member's side. */
    private static final Domain VERTEX_PARENT = Domain.entries("vertexParent");

    private static final Domain EDGE_PARENT = Domain.entries("edgeParent");
    private static final Domain PARENT = Domain.entries("parent");
    /** A cluster's joints; the same as rows; and the mesh's edges that cross a joint. */
    private static final Domain NEIGHBOUR = Domain.entries("neighbour");

    private static final Domain JOINT = Domain.rows("joint");
    private static final Domain CUT = Domain.entries("cut");

    /** The vertex at which a cluster's motion is measured. */
    private static final Link CENTRE = CLUSTER.link("centre");

    private static final Column GROUND = CLUSTER.column("clusterGround", 21);
    private static final Column FACTORS = CLUSTER.column("clusterFactors", 21);
    private static final Column LOAD = CLUSTER.column("clusterLoad", 6);
    private static final Column MOTION = CLUSTER.column("clusterMotion", 6);
    private static final Column DEFECT = CLUSTER.column("clusterDefect", 6);

    /** Other names for columns of the levels below and above, and for the joints' columns. */
    private static final Column CHILD_GROUND = CLUSTER.column("childGround", 21);

    private static final Column CHILD_DEFECT = CLUSTER.column("childDefect", 6);
    private static final Column PARENT_MOTION = CLUSTER.column("parentMotion", 6);
    private static final Column NEIGHBOUR_STIFFNESS = NEIGHBOUR.column("neighbourStiffness", 21);
    private static final Column NEIGHBOUR_ARM = NEIGHBOUR.column("neighbourArm", 3);

    /** Pairwise joints are bounded by twice their blocks, so any weight over 1 makes the smoother converge. */
    private static final double JOINT_WEIGHT = 1.25;

    /** A beam's stiffness against deflection over its stiffness against turning, less what its ends give. */
    private static final double DEFLECTION = 6;
    /** Tension acts twice in series, in the joint and against the cluster's turning. */
    private static final double TENSION = 2;

    private Clusters() {}

    private static Link row(Domain entries) {
        return entries.link(entries.name() + "Row");
    }

    private static Link centre(Domain entries) {
        return entries.link(entries.name() + "Centre");
    }

    private static Real weight(Domain entries) {
        return entries.column(entries.name() + "Weight", 1).real();
    }

    /** From the cluster's centre to the member; for an edge, its direction times its weight. */
    private static Column arm(Domain entries) {
        return entries.column(entries.name() + "Arm", 3);
    }

    private static Twist twist(Column.View view) {
        return Twist.of(view.values());
    }

    private static Twist sum(Domain entries, Twist term) {
        return new Twist(entries.sum(term.linear()), entries.sum(term.angular()));
    }

    static List<Kernel> kernels() {
        Sym none = Sym.identity(Real.ZERO);
        Sym vertexGround = Twist.stiffness(Newton.GROUND.via(row(MEMBER)).sym(), none);
        Twist vertexDefect = new Twist(Gradients.DEFECT.via(row(MEMBER)).vec(), Vec3.ZERO);
        Vec3 edgeDefect = arm(MEMBER_EDGE)
                .vec()
                .mul(Gradients.EDGE_DEFECT.via(row(MEMBER_EDGE)).real());
        Vec3 edgeAxis = Newton.EDGE_VECTOR.via(row(MEMBER_EDGE)).vec().unit();
        Twist defect =
                twist(LOAD.own()).sub(twist(MOTION.own()).times(GROUND.sym())).sub(jointLoad());
        return List.of(
                joints(),
                ground("GroundVertices", vertexGround, Twist.stiffness(none, MEMBER_EDGE.sum(edgeGround())))
                        .set(arm(MEMBER_EDGE), edgeAxis.mul(weight(MEMBER_EDGE))),
                ground("GroundClusters", CHILD_GROUND.via(row(MEMBER)).sym(), Twist.stiffness(none, none)),
                new Kernel("AimVertices", VERTEX)
                        .set(
                                arm(VERTEX_PARENT),
                                between(ANCHOR.own(), OFFSET.own(), centre(VERTEX_PARENT))
                                        .neg()),
                new Kernel("AimClusters", CLUSTER).set(arm(PARENT), between(centre(PARENT), CENTRE)),
                restrict("RestrictVertices", vertexDefect, MEMBER_EDGE.sum(edgeDefect)),
                restrict("RestrictClusters", twist(CHILD_DEFECT.via(row(MEMBER))), Vec3.ZERO),
                cycleKernel("DefectClusters", CLUSTER).set(DEFECT, defect),
                cycleKernel("SmoothClusters", CLUSTER)
                        .set(MOTION, twist(MOTION.own()).add(solve(twist(DEFECT.own())))),
                cycleKernel("ProlongClusters", CLUSTER)
                        .set(MOTION, twist(MOTION.own()).add(blend(PARENT))),
                cycleKernel("ProlongVertices", VERTEX)
                        .set(
                                Gradients.GUESS,
                                Gradients.GUESS.vec().add(blend(VERTEX_PARENT).linear())),
                prolongEdges());
    }

    /**
     * A joint's stiffness, from the edges that it cuts. They are a cell long, where the joint stands for the whole way
     * between two centres, so each is softened as a beam of that length would be: by the ratio of the lengths for
     * stretching and turning, and by its cube for deflection.
     */
    private static Kernel joints() {
        Link from = JOINT.link("jointFrom");
        Vec3 span = between(from, JOINT.link("jointTo"));
        Vec3 edge = Newton.EDGE_VECTOR.via(row(CUT)).vec();
        Vec3 director = DIRECTOR.via(row(CUT)).vec();
        Column.View springs = Newton.SPRINGS.via(row(CUT));
        Real overSpan = span.square().max(edge.square()).inverse();
        Real ratio = edge.square().mul(overSpan).sqrt();
        Real bending = springs.get(2).mul(ratio);
        Sym moving = Sym.identity(springs.get(1).mul(ratio).mul(TENSION))
                .addOuter(edge, springs.get(0).mul(ratio))
                .addOuter(director, bending.mul(overSpan).mul(DEFLECTION));
        Sym local = Twist.stiffness(moving, Sym.identity(bending).addOuter(director, bending.neg()));
        Vec3 middle = edge.fma(Real.of(0.5), between(from, CUT.link("cutFrom")));
        return new Kernel("Joints", JOINT)
                .set(JOINT.column("jointStiffness", 21), CUT.sum(Twist.stiffnessFrom(local, middle)))
                .set(JOINT.column("jointArm", 3), span);
    }

    /** Tension resists an edge's turning away from itself, and a clamp its turning about itself. */
    private static Sym edgeGround() {
        Vec3 edge = Newton.EDGE_VECTOR.via(row(MEMBER_EDGE)).vec();
        Column.View springs = Newton.SPRINGS.via(row(MEMBER_EDGE));
        Real tension = springs.get(1).mul(edge.square());
        Real clamp =
                springs.get(2).mul(Real.ONE.sub(EDGE_FREE.via(row(MEMBER_EDGE)).real()));
        return Sym.identity(tension).addOuter(edge.unit(), clamp.sub(tension)).mul(weight(MEMBER_EDGE));
    }

    private static Kernel ground(String name, Sym member, Sym edges) {
        Vec3 arm = between(CENTRE, centre(MEMBER));
        Sym ground =
                MEMBER.sum(Twist.stiffnessFrom(member.mul(weight(MEMBER)), arm)).add(edges);
        Sym joints = NEIGHBOUR.sum(NEIGHBOUR_STIFFNESS.sym()).mul(Real.of(JOINT_WEIGHT));
        return new Kernel(name, CLUSTER)
                .set(arm(MEMBER), arm)
                .set(GROUND, ground)
                .set(FACTORS, ground.add(joints).factor());
    }

    private static Twist solve(Twist load) {
        return Twist.of(new Sym.Factors(FACTORS.sym()).solve(load.values()));
    }

    private static Kernel restrict(String name, Twist member, Vec3 torque) {
        Twist load = sum(MEMBER, member.mul(weight(MEMBER)).loadFrom(arm(MEMBER).vec()))
                .add(new Twist(Vec3.ZERO, torque));
        return cycleKernel(name, CLUSTER).set(LOAD, load).set(MOTION, solve(load));
    }

    private static Twist jointLoad() {
        Twist neighbour =
                twist(MOTION.via(row(NEIGHBOUR))).motionAt(NEIGHBOUR_ARM.vec().neg());
        return sum(NEIGHBOUR, twist(MOTION.own()).sub(neighbour).times(NEIGHBOUR_STIFFNESS.sym()));
    }

    private static Twist blend(Domain parents) {
        return sum(
                parents,
                twist(PARENT_MOTION.via(row(parents)))
                        .motionAt(arm(parents).vec())
                        .mul(weight(parents)));
    }

    private static Kernel prolongEdges() {
        Vec3 turn = twist(PARENT_MOTION.via(row(EDGE_PARENT))).angular().mul(weight(EDGE_PARENT));
        Real angle = EDGE_PARENT.sum(turn).dot(Newton.EDGE_VECTOR.vec().unit());
        return cycleKernel("ProlongEdges", EDGE)
                .set(Gradients.EDGE_GUESS, Gradients.EDGE_GUESS.real().add(angle));
    }
}
