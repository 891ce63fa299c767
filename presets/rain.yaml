format: 1
description: Slanting shards of red and green
credit: Franz Marc, In the Rain (1912)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Franz Marc, In the Rain (1912)
  weight: 1.0
  code:
    fingerprint: cb5cb295616c174b
    picture: 3bbfb31daff7a433
    ks: -10
    style-size: 512
    values: |
      hEq8PyJH4D5lEz0/CcU3P6attT5MAkg/ev4iPwDIC7tAsdg+ztuWP9HnA0BETpI/9RcVP4q3h75o
      gsE+6LJKvlS6dD+GlrY/1HGkP3ib1D96IIA/piv/PhB/c76AYZE/2WT1P1igfD9KN8Q+GXNtP94Q
      3D70CSY/ukkBP/QlDUA9S1k/1cNbPxyTRj8o/24/AIiVPtmfUz/YQ+o9ZYCZPzadez9iZA4/gMk0
      vibfRj/+x7I+nc4iP4v3pD+COU8/LqyhP32RGD9IoVw/0wxnPxOLjD8YPVw/IZ/cP0zBaj8Mslo/
      CPcHvi4i6T5YLnA/jGztPuY6Tj8UtCw/0O4TP8aGtj+mrVE/SjNaP8zQ0j+UhnY+gKCSP/6yLj9y
      izc/hryTP6rOvT5j3SI/vmFGPwpgLT/sEGc/gHQPP+k1aD91mH4/0ANAP8KBVz/wEwo+zgkuQB5X
      fz/lhhE/ALd1PiK6gj4c8wpA6m0QQF5maD97bQM/qSZTP7aIFD9l9Ru/UME2Pg6AXz8wEmI+aq9w
      P8EO8T/8rJs+7hPTPrBGLj+e3nw/8c5zPzYo5z74IHw+OCtxPngYAj++x1Q/D6h6P/BKhT94D0s/
      WrtLPw5wkj+08qU+LAECPkp7bj8kASY/KgFwP7NUeD8sEVg+BIF1vj4rJj/o/Ak/bAh2P5LrOD/S
      EWo/2A2mP7PzlD/urPs+okkyP5xT3z4AL7091Y2yP3hnij4E2qc/KDcEPwQOPD/I+Sk/tC8iP7Js
      sT6RZ14/1zMEPyic5z0EELU/FP6BvnhoCz8YF3c/wnN+P3s4ez9GEgE/cj5kP5K02D5AxRxACDlM
      P+jIkz8oqrk9HCg5P0xLaj855YA/rM7svijCVD/6ZlE/HinwPriwIj8npXA/RS+mP+Vcyj8rkdM/
      GeyhP1tLMj93f40/nDZOPmoibD8JK58/aNaAP6A1Mj+YGqK9KWNIPwzOaj/WeRBAAq2kP1+fPz/I
      fAU/bhHYPsSqlz8uVk0/9rV4P75GCT9kQyg/+LzRPsniET95cjc/7O4XP4i4TT/iJEo/nB+ZPkFI
      Pz/YrQs/cqNGP5KkIT9W7mY/IM7EPvHBlj/YcYg/lo0SPyp6HT/gCDM/8EkTPylNRj/eTac+rgbE
      PtTvAj9GaO8+QrIdP9KAKD/YO08/bHgBP/ixGT/o0A8/7/wVPyyL8j7Q/go/om67PjArSj8sHq8+
      YfYsP0BBpj3YRQY//NGlPgBBZD+UpYc/fifnPrRKZj9DBTg/iDM+P8wfGz9y3TE/RrBtP05hOT/1
      Vpk/ZmdbP3bR+T5kUcg+E5IzP9uZFD+02B8/XBEwP23mmD9GHDI/TC8fP34n1D7hTQo/K1ZUP8+y
      fz+Yhgk/R5sDP8pPnD66bhw/pieEPtia9z6q6hQ/qyouPwR4Kj+CAGs/6vNaP3IMDD/jtQQ/lj/F
      PsCOXj/tBVk//g0FP7odJj8S7xE/ovgYP5wNIT9MFB4/Nk+gPpRsqT5j/VA/JMMpP8YeNj+sYF0/
      vuUgPyZ0Zj+CEOA+qdgwP+GyGD9PCxo/yPADP/yyEj/obio/XvM1PxWnQj85GxM/EnXpPo0oIj82
      n9w+1LXqPgxB9z4yJy0/oKQyPV3UGD8exUE/sLs6P3JNPz8v5VU/GAs2P5gcPj+Wmv8+ohDsPr7R
      8z7BUxI/upglP1ndJT9oUC4/kBHgPil/Rj/Wyxk/bSN2P/tVBz/IwuI+g5Y6P9qBHz8tNV0/soF/
      P4r7GD+vAhY/7m07P+DHOT9S/F8/2vtNP4xrZD9MS0U/qF2aP8AviD+aKlE//oJTPzaYVj+3XGc/
      KiKJP/28Qz/euTs/N0sWP/KGKz+Ksls/OoQsP9K/BT/te1o/p2ojP39thD+fbCo/6jdDP1i/bD+f
      SkA/s09mP3OXWD8RyFA/ReuDP9VtUj9yTjs/fHk1P0LoJz9O2B8/uJQgPwyCND8cuVs/CSRaP5Lu
      iD9Pd2Q/Gms8P1KMgj89P1U/zpYlP+hQGz93TWw/Qug4P5D7Az/Lc5I/XWYkPwziQD/mqjs/47tG
      P0e3Vj+OHj8/A9JjP9+3Vz8CiDE/b32TP84eWD/1WWE/Ql5VPxP1ij/O9wk/AsRXPwsxDz+GR0M/
      sskQPy4KJT8S7Vg/kF3qPuSRJz+lLEw/aiqcPwY9RD9eo1Y/d6trP6IdaD+4+Ck/2g1dPz6dXD+E
      HGc/qlw9P820LD+wDGU/dHFQPw5VKT82MhY/UypEPx0QDD85Ym8/6OiFP5S1ij8Hdh4/dgRMP+Vd
      DD/gSCw/ZHNKPwbDaj9IODo/It88PwgjRD9+iUA/0sV4P2AJfT9wSQs/fN4qP+aNMT+M6js/rCuU
      Pz+ocT8lGXI/o1ZvP2ZDVT+IiAk/NBE9P/bqTj+wKFE/ibInP6arJD+mYV0/ilc6PySfUD93MkE/
      7hkYP6oRFz+xZpU/BT0mP0cUKj8Ploc/NllkP1ZBUj90v0M//QmTPzT5PT9KslE/oDNOP8mxdT9l
      T4k/Mp5OPzL8Sj/iYzQ/KY5xP6wFXT8E018/1EULPx1UiT8CzhY/nftFP1T1WD9jykg/Ks4ZPzZm
      Uj8DTUc/fVlkP0G1LD+n6VU/DtwqP0nKjT/OTVQ/Mj1jP17FHT/EXjw/po9pP0zYUj8Cu1M/rGoz
      P3cGHT8SXTo/DxJEP5byNT/Etmg//DYfP1rhBD9/QnM//RhfPyyEPz98Njo/QRBYPypBMT+jPTs/
      5zdpPx9gJT8sdjU/TsxAPyUvYT/JjWA/3XNIP5R86j6Ix2M/p76mP6RxjD8ybnQ/iG4hP2pkWj+Y
      WDo/7hM2P1WsZj+SdgA/FNcbP42nYj+wSjw/vNYMP+UzWz8YcDE/EXVuP3d+TT9E5FU/iD48P02n
      iT+MSIE/iNEsP2s3WT8+GT4/v5EoP58Jaj9eaTQ/DFEuP4RfRj+Y9TA/EnsJP2HQSz8GZkw/MdZh
      P1pe/z4aHyY/dMwnP5NyGj+rqwk/xi0UPxovSD86Coo/P5ZRP0kRRz8ABio/HNUNPwlhiD+klUg/
      yolcPyoKdj/PxXY/eeOBP0CUXD+EqCg/NH6yPvfHAj+g+Bo/aADRPs6FUT/p7y0/dyyHPxQ+0z64
      bwM/cTipP2EuJT+Asdo++qJBP9qIxj5ObNw+C+k+Pzocwz9YSUM/oRIWPwyEEj/KVAs/bBXVPn98
      cj+KYTQ/Y4YRP05CsT/SLVA/ss2pPqxKcD682ss+h3mOP53wgj9DOhI/jdh3P+xrnj44Fog/vkP5
      PphAJT/gsu4+iAdXP/xmlT5ZnlI/IJ7HPg4J5D5qngk/fMocP/Lqlj6gG9E/wo6yPr5SUz+boyE/
      +EvFPpQeID/a+aE+Gkw0P3j9yT4DkRI/YlPcPjw/eT/wk2o/cDxzP7wlrj+Tb1A/FlsiP80flj9I
      HoA/v+xVP6DvRj88ZWA/9EFTP05TBz+YhEM/Fg8wP4s2Hj/AY44+ek8gP0kDQj+g7zI/XqroPgr7
      XD99woA/TEdWP1ZVwj7JeZY/nl+BPxmHhT+fsSs/afeBPwOWbz81wJQ/9oQoPw1Cej9/m8s/Z2uU
      P0TKAT+qphE/V4FCPyclRj/MbRk/33p5P2BqGz82UlQ/ryAfP7LKLz8i1bY/6hXlPtmdOD8BCoU/
      fKEKPzZJND+qPdY/kPcsPyD/dz6g+IY/lLA1P3SUTz+R5EA/xc6cP6SjSj/U+oI/XHUDP9xGfT9A
      uJY/Hso9P5MrXj/A2zs/FtVdPw6lDz81N4E/65OUP+RaSj+YJD8/Hv7qPjaTkz+QW+M+Eq3CPxdS
      Tz+VBro/W7y2P2IBXz9ZkXE/LEwLP12Xcz96b2A/i7t9P08pkD96/IE/iX+OP9i0yT+hOhk/kF8m
      Pwe8bj+qYCY/EBo0P+Shaz/OuXU/mS+JP0j5pj9HB48/kOQvP+o6ED/qsL0/ykdLP1ZZTz9i/Gs/
      FjGDPyR0ND89WY8/0/OUPz7JPD/ZLxY/fA+mP3YKoz9tvV0/q6trP74GWz+t5lU/HH2IP9pdkT/M
      3xU/xaF4Pz+oMz9SZko/ir1HPzK1Uz9u+BI/zlTlPjXfLj+pZI0/+KBmP0STAz8EnzQ/0AUsP/r6
      1j7JV3M/JccRP6RUYD/33DM/aOkMPpD1cj7AuwE/ptOhPtRFMz6qSAU/9A8EPoioVT+0Nmw+QI6r
      PpiYMz5mBNs+LeNrP7B8yT4FQB0/78lRPy6+vz4geHc+aESdPaL5ID+wqu09KJ62P1ik1D3wQkY9
      uVQ7P/SeRT7meG8/rpaeP9sBkD9MQGQ/5lqSPwSlej8e4lc/1FnTPpDGxD9enARAok8LQOSJmj8M
      KQY/SMZSP3barj+jSHs/Br5BP0quYj8Ps8c/ZjvAPzAwrT8e1QdAKIC4P46VuD91/pc/8aaAP8zK
      qD+2Z6I/yVyeP6oPcj+Mn64/zCz6P/Z6bb7IS2K+7bGAvfsLPD7Amvu8VebBvLpPAD0/Zf29SdQg
      PT8zVL5f6JY7XiCevQlQFj7Zv8+9sw+pvbHoj74dyhi+bj5yvZCbe71B31y+aJdbvsS/j7y/nga+
      dsjAOsEVij3da4W8jasUvg3pAL69ULy92ewdvfhKPr374hS9acdDvZ+uNj5H10m9x/wNvv/2CT05
      GJC9sIJWPboUCb5PvMu9PIFsPoYH6L005eC94Qi0vceqlL52jJi9cg0yvKecdzxkJCq+sU2JPQXL
      Lj5UUbY+opqUvQt0GT5e+2o85ippPe91kb1U7bC93lB7vZzx7r3agpu9rPWXvrA6g70dgpY+tWN4
      vV3y571Y6KO9droWPt8bE7xIrN+96hPCvBw7Ij2rOsi8sTp3Pf1U+T7MAV29wXWEPo0eR74O66U9
      x+eyvXogK77OxhY+E13Avc1lAr28OZ6+FJwNPgAVLL3Zsgm+8IHtvVihqT4EktO8CUwwPE2Ug727
      Biq+nJvsvS0nz70jKL++hNZ0vZmeHb58Lo09oUt8PgfHKD7PRW0+9XyBvtiZSr7Evl6+CNEsvm5e
      xLwPWqM9wKoVvmEMiL7eSAG+DVN4Potxeb6DxB8+hAXnPZpzkL5Y2tG9Vw4BvcH+vD2PhHQ+uR8L
      PiEG1j4jPwm+2xp+vZgLQb43KYI93eRXvrCD2L0OGv+9oEmovUvp0b0Jiwc8uHufviTkAb5JfwI9
      7Ht0vtmrgL79Mi2+k7tQvC5XUT1jYQS+2pVUvosrPb5cV7G7/Hc3PcY3RDuX9iS+ACx6vgnC7r25
      +hm+rfpfvq2Ux72zkfK9Sm4LvnQPxb0LkRC+dYRUPZ96h74bh6a9b44TvoUzRr6JSX6+uE8CvmJO
      0b0A4/29XuN+vmYbtbuepxy+t1cnvocMDb7dtl++Z4G8PaBHmD0boE+91sfIvZrMHDz02lE7oChg
      vh5Dsr0Vtuo95Tr4vR8qfb6e6JY8oHDevIoTwD106RW+scN0PdDqUTz7LgW+DUIFvnNurr4C0Ji9
      db1fvoh/pTt40yS++3KbPUfnqr2o1Fe+oX4XvvGctb036Fo81boUvqivdb5kWIO+lg38vVjNW7wR
      qCK+JFIJvXFLFD1l0wS+2DOmPPKA973l3Ua9o/EuvljD6b3mOY29LWcovXBmc70Qku+8XfwRvrjE
      +L16oTu+yhnkPQtQkb4zIGe+y4eMvU3HGb72u+S9+bluvtUpcr0KZaq98JN4vly22b3zaym+5SYH
      vY6B/LwbD1W+zjhyvuVRSb3A40a+OypdvoJiKb3Xot+9Mo5bvhTDXL3jIPq9vAUSvi9GNz5VyDa+
      Pb7CvNvRAj2PFVa+1mQ9vNcJhb1O4DS+5c2/vWSz2LzbvMk9eZWgvSMjIr4llb48gB4kvTmWlb1f
      M5++6SHnvdyP9ry0mMU9S2BpvSpNhb3WFPC8dcFxvgXt2z3SIT++scGfvh2/Njw4FB485s6IPT51
      FL0rMvC9Hnwbvs/Q5TzQPAe+cOiGPFvak72TQ5C9GvWGvohkqjzx9B89/KAvPKKHTb5BEQW++hUA
      vQtITL5cJGy8LgqpvbewOr6qfoq7SMVSvr6vzT375Ba+YsA0vkWSb72vXZG9AryPvYmkP755Sg2+
      xIstvQSFmT1VDKy9Ne8dvWF4Dr7Keju+FEHGPOpnPL5xZE+81W4nPfzG5L2MsNq9DrJOvtdezL3P
      Wg++7oLoPJP21b1A89i9v0IDvULFib5y8am9vCKdvYadkL2+Na48ed4tvpPgKL1NxMS9j1wJvkYC
      UL5iYrO9T558PW5HZr6DTJq9LTTmvYgeJr4eLxC+DHi1vaOM4j2jKBq9OrSVvdE7Eb7Wj7a9UBRC
      vbVcxr1o1K89ervJvY4shL1IEIS+1IhrvcJFYr0A5Qq+4ye2PZ/hir4S8gK+wfAsvkre4D2HuxW9
      TjFKvWZKCL6g3RO91+mdveRkkb4KnmA8FQigvYX2Ib0USg+++kBrvmobJb5P8CW+JQu+u69+1706
      8za+oECIPbKHFL3fpO89ORWrvUPULL67Lxu8tr+gPheP3T3PGJI+6mFuvfppmT40FUo+xx+SPu+W
      S75Zx5W9t1xDvmfHAj5U4zY+TIVivg/U273+G0o+rWbbvKJxGj0aI7a+9WHLPSnYorzgtsW9qExL
      vVjes72dUZK+ibWOvsv4Xj4X61K+Mn9dPblqlT09pWU+NtDYPfba2j0DeKE7+QZIvvpgID7HEsk9
      OxRhvcfSiT1pqpK9eAwfPrA1qj5XJIs++OlWPmCi0TxWnyG8MtU0Ppb8xT4VH669W/kVPgjug73N
      2FK92DKHvisnUjwC9vm8h5T3vNCoyr1V/hq+1imDPvKtZb5Xjjs+YU1Gvi3iBj3ts3u+XaiTvuFj
      +r0MLBy9oy1LvoMwiz7mdRC+kXIhvn6Rrr73y+S+Lh+ivr5Y6j4J8Ha+cNxivSdei77jKZy8wPQC
      v5LmU77772e+R6BdPJvEpr7mA1E95H1UvggBDb6j4hS9qgDSveapMr0DhRe9RP3jvfrpvL7A4FK+
      auj7vm8Bc77jF8S+WoMxvqlvkL68c4m+VH0lvTdm+r3te/e+5DeXvQgbe76rMcC+S7BAPYMztb5d
      bPm9YgCYvEvZi77FKSy/YPtmvmD+V74k5kG+hK2qvnz62Dv6+zW+EQp5vQcJRD4m4tG+Ef4EvqVf
      yzp1zoM+iHovvnIkXb78Ksq91w4Uvjeuvj0kQiw+NAlcvW5bz74Q5mc+ds3EveKgizxA3xu+PH54
      PqQYNj06+6k+6hCCPoehVb5o2r49jYKEvTp6nT5PuRa9PgMsPUzDtT21tgw/4jspvaYbA75YPl4+
      csDgPExN97x3AJq9fGSVvL9WhLq50p+9ZQ8vPl5wkD6t782+EP2lPVsHAz6l7U++G9BQvM3+T757
      iL29kIazvfwjpzwL/c8+bksRvyhM9T3LfzS9V6divuOuUzwpdoM8Y4aqPYJWZz0+13I7O0aHPsk7
      4T3L6xw9sMFrvn3LjTt2UDW9i5kLPdiZ9D01y5Q+hQEBPsCeFb6+wXe+hCAiPRZBZz4AKXG9094J
      vniVozzsEVM+ggf5PRx8Lb7Hpey9KKZHPiluAb9z6va+1xYBvh/3Cr5TbsE9W3IXvj0g2T0HrZS+
      MnpCvkif5z7l8AU9KaTxvk+RWb58Koy8XnsOPcyFBT+m3JU9rJ06vQOaND9bWPu91PhYPRnJTb7k
      MSi/hX9Tv2Yvqr5BrEW+/Qdhvufhq74GRiu/8DOrPnIwQ76Kv5q+HZCbvoF5L7/wzMe+XaogvWfL
      Ar8Rawm+GT+ZvT6bFT2HUIc+OH+QvzUMD76vWkI+SqIsv1sqIj7GOYK+4P6aPSWsnb4/2MO+eLJc
      v5suYr3VGtm9nKyYPGVUH7/NPno+pFxVPfzS/TykXFU9fOEuPkJftT0A0/08Ql+1PRJpPj7FCdg+
      6GfCPpnhiz4=
