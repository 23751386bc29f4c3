package juicebench.app.ui.sheet;

import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.tool.VariationGrid;

/** The tools that show in the sheet: a comparison's other values, and the grid's locks. */
public record RowTools(Comparison comparison, VariationGrid grid) {}
