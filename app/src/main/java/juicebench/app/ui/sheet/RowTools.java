package juicebench.app.ui.sheet;

import juicebench.app.workspace.tool.Comparison;
import juicebench.app.workspace.tool.VariationGrid;

/** The tools that show in the sheet: a comparison's other values, the grid's locks, and a stack's picked effect. */
public record RowTools(Comparison comparison, VariationGrid grid, SheetGroups groups) {}
