package org.muslin.step;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Setting;
import org.muslin.backend.Tiles;
import org.muslin.backend.Total;
import org.muslin.model.MeshOrder;
import org.muslin.model.Model;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** How one engine lays out its state, which an {@link Archive} needs to translate it and to judge stored hints. */
final class Layout {
    final List<String> cloths;
    final MeshOrder[] orders;
    /** Two engines with the same one number everything alike and run the same kernels. */
    final String solver;
    /** Two engines with the same one have the same materials, contact, air and gravity. */
    final String conditions;

    Layout(Model model) {
        Scene scene = model.scene();
        cloths = scene.cloths().stream().map(Cloth::name).toList();
        orders = MeshOrder.of(model);
        solver = digest(
                Stream.of(Layout.class.getPackage().getImplementationVersion(), Tiles.SIZE, scene.solver()),
                Stream.of(Column.values()).map(column -> List.of(column, column.width())),
                Stream.of(Kernel.values()).map(kernel -> List.of(kernel, kernel.statements())),
                Stream.of(Setting.values()),
                Stream.of(Total.values()),
                Stream.of(model.freeVertices(), model.edges().free()),
                Stream.of(orders)
                        .flatMap(order -> Stream.of(order.vertices, order.triangles, order.edges))
                        .map(Arrays::hashCode),
                scene.cloths().stream().map(Cloth::selfContact),
                scene.strands().stream().map(strand -> List.of(strand.name(), strand.segments())),
                Stream.of(scene.springs().size()),
                scene.bodies().stream()
                        .map(body -> List.of(
                                body.name(),
                                body.free(),
                                Arrays.hashCode(body.shape().mesh().triangles()))));
        conditions = digest(
                Stream.of(
                        scene.gravity().hashCode(),
                        scene.air().density(),
                        scene.air().wind().hashCode()),
                Stream.of(scene.contact()),
                scene.cloths().stream().map(cloth -> List.of(cloth.material(), cloth.contact(), cloth.damping())),
                scene.bodies().stream().map(body -> body.contact()));
    }

    private static String digest(Stream<?>... parts) {
        String text = Stream.of(parts).map(Stream::toList).toList().toString();
        return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
