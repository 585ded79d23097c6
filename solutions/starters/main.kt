fun readLongs(): List<Long> = readLine()!!.trim().split(" ").map { it.toLong() }

fun main() {
    // Read each line with readLongs(), and print with println().
}
