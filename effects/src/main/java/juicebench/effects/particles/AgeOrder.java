package juicebench.effects.particles;

import java.util.Arrays;

/**
 * Sorts slots by age, the oldest first. Slots of one age, which a burst has many of, must end in the order that Godot
 * leaves them in. So it takes the same steps as Musser's introsort: quicksort into short runs, and then insertion.
 */
final class AgeOrder {
    private static final int SHORT_RUN = 16;

    // Each has its age, negated, above its slot.
    private final long[] keys;

    AgeOrder(int slots) {
        keys = new long[slots];
    }

    void sort(CpuParticle[] slots) {
        for (int slot = 0; slot < keys.length; slot++) {
            keys[slot] = ((long) -Float.floatToRawIntBits((float) slots[slot].age) << Integer.SIZE) | slot;
        }
        split(0, keys.length, 2 * (Integer.SIZE - 1 - Integer.numberOfLeadingZeros(keys.length)));
        for (int next = 1; next < keys.length; next++) {
            for (int place = next; place > 0 && rank(place) < rank(place - 1); place--) {
                swap(place, place - 1);
            }
        }
    }

    int slotAt(int place) {
        return (int) keys[place];
    }

    private void split(int from, int until, int splitsLeft) {
        if (until - from <= SHORT_RUN) {
            return;
        } else if (splitsLeft == 0) {
            Arrays.sort(keys, from, until);
            return;
        }
        int first = rank(from);
        int middle = rank(from + (until - from) / 2);
        int pivot = Math.max(Math.min(first, middle), Math.min(Math.max(first, middle), rank(until - 1)));
        int low = from;
        for (int high = until - 1; ; swap(low++, high--)) {
            while (rank(low) < pivot) {
                low++;
            }
            while (rank(high) > pivot) {
                high--;
            }
            if (low >= high) {
                break;
            }
        }
        split(from, low, splitsLeft - 1);
        split(low, until, splitsLeft - 1);
    }

    private int rank(int place) {
        return (int) (keys[place] >> Integer.SIZE);
    }

    private void swap(int one, int other) {
        long key = keys[one];
        keys[one] = keys[other];
        keys[other] = key;
    }
}
